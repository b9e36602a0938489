@"%~dp0python.exe" -m stolik %*

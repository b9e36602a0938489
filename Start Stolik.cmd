@echo off
rem For a download of the source: find a Python that is new enough, and start Stolik with it.
title Stolik
set "PYTHON=py -3"
%PYTHON% -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul
if %errorlevel%==0 goto start
set "PYTHON=python"
%PYTHON% -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul
if %errorlevel%==0 goto start
chcp 65001 >nul
type "%~dp0scripts\no-python.txt"
goto failed

:start
%PYTHON% "%~dp0scripts\environment.py" requirements.txt stolik serve --or-open %*
if errorlevel 1 goto failed
exit /b 0

:failed
pause
exit /b 1

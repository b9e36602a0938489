@echo off
title Stolik
if not exist "%~dp0program\python.exe" goto packed
"%~dp0program\python.exe" -m stolik serve --or-open %*
if errorlevel 1 goto failed
exit /b 0

:packed
chcp 65001 >nul
echo Unpack the zip first: right-click it, and choose "Extract All". Then start Stolik from the new folder.
echo Сначала распакуйте архив: правая кнопка мыши, «Извлечь все». Затем запустите Stolik из новой папки.
echo Nejdřív zip rozbalte: pravé tlačítko myši, „Extrahovat vše“. Pak Stolik spusťte z nové složky.
echo 先にzipを右クリックして「すべて展開」を選び、できたフォルダーからStolikを起動してください。

:failed
pause
exit /b 1

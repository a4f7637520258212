@echo off
rem Opens the desk. An event file dropped on this one is opened in it.
cd /d "%~dp0"
if "%~1"=="" (toguz.exe desk) else (toguz.exe -f "%~1" desk)
if errorlevel 1 pause

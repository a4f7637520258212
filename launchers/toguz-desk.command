#!/bin/sh
# Opens the desk. A failure stays on the screen until Enter is pressed.
cd "$(dirname "$0")" && ./toguz desk && exit
read -r _
exit 1

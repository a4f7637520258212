# The files follow, one to a line.
site-files-stuck = { $count ->
        [one] { $count } file
       *[other] { $count } files
    } in { $path } could not be brought up to date; all the others were published
site-files-stuck-hint = close the program that has the file open, and publish again
site-zip-failed = cannot pack the site: { $cause }

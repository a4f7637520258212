## Templates. $cause is the template engine's own wording.

site-template-broken = { $path }, line { $line }: { $cause }
site-templates-broken = the templates in { $path } cannot be used
site-template-broken-hint = mend the template, or remove it to use the built-in one
site-template-unused = { $path } is not used
site-templates-missing = there is no folder of templates { $path }
site-templates-too-many = { $path } holds more than { $limit } files, which is too many for a folder of templates
site-templates-hint = check the folder’s name

## Workbooks

site-workbook-failed = cannot make the workbook: { $cause }
site-workbook-failed-hint = write it as CSV instead
# The name of the sheet that lists the others.
site-workbook-contents = Contents

## Publishing

site-publishing = Publishing
# The three are numbers of files.
site-published = Published { $path } (files written: { $written }, unchanged: { $unchanged }, removed: { $removed })
site-watching = Watching for changes; Ctrl+C stops. The hall screen is { $path }
site-not-a-folder = { $path } is a file, and a site needs a folder
site-files-foreign = { $path } already has { $count ->
        [one] { $count } file
       *[other] { $count } files
    } that the site needs and toguz did not write, so nothing was published
site-files-foreign-hint = move what is in the way, or publish to another folder
site-file-edited = { $path } was edited after it was published, so it is left as it is; delete it to have it published again
site-templates-copied = Copied { $count ->
        [one] { $count } file
       *[other] { $count } files
    } to { $path }

## The event's details

log-details-set = Changed the event's details
site-logo-unknown = { $path } is not a picture that browsers show
site-logo-unknown-hint = save it as PNG, JPEG, GIF, WebP or SVG

## Printing

site-print-not-pdf-hint = write an .html file, open it in a browser, and choose Print, then Save as PDF
site-print-unfinished = { $tournament } is not finished, so it has no diplomas yet
site-print-provisional = { $tournament } is not finished, so its protocol is not final
site-print-no-boards = round { $round } of { $tournament } has no boards

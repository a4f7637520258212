## Templates. $cause is the template engine's own wording.

site-template-broken = { $path }, line { $line }: { $cause }
site-templates-broken = the templates in { $path } cannot be used
site-template-broken-hint = mend the template, or remove it to use the built-in one
site-templates-missing = there is no folder of templates { $path }
site-templates-too-many = { $path } holds more than { $limit } files, which is too many for a folder of templates
site-templates-hint = check the name; `toguz templates DIR` makes a folder to start from

## Workbooks

site-workbook-failed = cannot make the workbook: { $cause }
site-workbook-failed-hint = write it as CSV instead
# The name of the sheet that lists the others.
site-workbook-contents = Contents

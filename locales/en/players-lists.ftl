## The fields of a person, as they stand inside a sentence

field-number = number
field-name = name
field-surname = surname
field-given-name = given name
field-rating = rating
field-club = club
field-region = region
field-born = birth date
field-sex = sex
field-title = title
field-federation = federation
field-fixed-board = fixed board
field-start-number = start number

## How an entry list was read

# $kind is XLSX, XLS or ODS.
list-read-workbook = Read sheet “{ $sheet }” of an { $kind } workbook.
list-other-sheets = { $count ->
        [one] The other sheet was not read: { $sheets }.
       *[other] The other sheets were not read: { $sheets }.
    }
# $separator is one of the next four messages.
list-read-text = Read as { $encoding } text with { $separator } between the cells.
list-commas = commas
list-semicolons = semicolons
list-tabs = tabs
list-bars = vertical bars
list-read-lines = Read as { $encoding } text with one name on each line.
# $above counts the rows of the title.
list-header = { $above ->
        [0] The header is row { $row }.
        [one] The header is row { $row }. { $above } row above it was left out as a title.
       *[other] The header is row { $row }. { $above } rows above it were left out as a title.
    }
# $columns is a list of the next message.
list-columns = Columns read: { $columns }.
# $field is a field- message. $column is like "C (Elo)".
list-column = { $field } from { $column }
list-columns-ignored = Columns not read: { $columns }.
list-columns-dropped = Dropped, because national IDs are never stored: { $columns }.
list-month-first = Dates with slashes were read with the month first, since several fit no other order.

## What deserves a second look

list-column-rival = column { $taken } was read and column { $other } was not
list-row-left-out = row { $row } is not a player and was left out: “{ $text }”
list-row-is-header = row { $row } is another header and was left out
list-lost-letters = row { $row }: “{ $name }” may have lost letters when the file was saved; ask for the list as XLSX

## Lists that are refused

list-empty = the list holds no players
list-unknown-kind = the file is not an entry list that toguz can read
list-damaged = the workbook is damaged
list-save-again-hint = open it in a spreadsheet, and save the table as XLSX, XLS, ODS or CSV
list-has-password = the workbook is locked with a password
list-has-password-hint = open it in a spreadsheet, and save a copy without the password
list-has-no-sheets = the file is text, so it has no sheets to choose from
list-sheet-unknown = the workbook has no sheet “{ $sheet }”
list-sheets-hint = choose from { $sheets }
list-no-name-column = no column of the list is headed as the names
list-no-name-column-hint = head the column “Name”, or say what each column holds
list-row-has-cells = row { $row } has several cells, so this is not a plain list of names
list-column-unknown = the list has no column “{ $column }”
list-column-is-id = column { $column } holds national IDs, which are never stored
list-open-quote = row { $row } opens a quotation mark and does not close it
list-open-quote-hint = close it or take it out, and import the list again
list-bad-rows = { $count ->
        [one] the list has { $count } bad row, so nothing was imported
       *[other] the list has { $count } bad rows, so nothing was imported
    }
list-bad-rows-hint = mend the list and import it again, or leave a whole column out
# $problem is a value- message, or the next one.
list-fault = row { $row }, column { $column }: { $problem }
list-row-too-wide = the row has more cells than the header; put quotes around a value that holds a comma
list-unpacks-too-large = the workbook unpacks to more than { $megabytes } MB, the limit for a file of its size
list-sheet-too-large = the sheet is too large: the limits are { $rows } rows, { $columns } columns and { $cells } cells
list-too-many-people = the list holds more than { $limit } people, the limit for one event
list-too-large-hint = copy only the table of players into a new file

## Values that cannot be read, in a list or after a flag

value-no-name = the name is missing
value-not-name = “{ $text }” is not a name
value-not-rating = “{ $text }” is not a rating; give a whole number up to { $limit }, or 0 for unrated
value-not-sex = “{ $text }” is not a sex; give m or f
value-not-date = “{ $text }” is not a date of birth; write 27.03.2011, 2011-03-27 or 2011
value-short-year = “{ $text }” has a two-digit year; write all four digits
value-too-long = “{ $text }” is longer than { $limit } characters
value-undecodable = “{ $text }” has letters that could not be decoded
value-holds-id = the text holds what looks like a national ID, and those are never stored
field-group = group
field-role = role
field-plays = plays { $speed }
list-ratings-unread = column { $column } looks like ratings, and was not read
list-in-sheet = sheet “{ $sheet }”: { $problem }
list-label-sex = Row { $row }, “{ $text }”, gives the sex of the rows below it: { $sex }.
list-sheet-sex = The sheet’s name gives the sex of its rows: { $sex }.
list-short-years = A year of two digits was read as the latest that is not in the future, so “{ $text }” is { $born }.
list-row-is-staff = row { $row } is a coach or an official and was left out: “{ $text }”
list-hidden-row = row { $row } is hidden and was left out: “{ $text }”
list-hidden-column = column { $column } is hidden and was left out
list-hidden-sheets = hidden sheets were left out: { $sheets }
list-not-a-board = row { $row }: “{ $text }” is not the number of a board, so the player is taken as a reserve
list-cell-unshown = row { $row }, column { $column }: the cell holds an error or a formula with no value, so nothing was read from it
list-more-warnings = further warnings of these kinds: { $count }
list-many-bad-rows = the list has so many bad rows that reading stopped at { $count } of them, and nothing was imported
list-too-many-sheets = the workbook has more than { $limit } sheets, the limit for reading them all
list-preset-unknown = “{ $text }” does not give a fact a value, as sex=m or region=Almaty does
value-unshown = the cell holds an error or a formula with no value
value-lone-ditto = the ditto mark has no value above it
value-not-tick = “{ $text }” is neither yes nor no; write + or leave the cell empty

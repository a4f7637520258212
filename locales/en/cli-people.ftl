cli-person-add-only = check --born and --sex, or leave out --enter and split the people again
cli-split-reuse-boards = --reuse-boards
cli-import-preview = Nothing was imported. The list would add { $added } and change { $changed }.

cli-person-add-only = проверьте --born и --sex или уберите --enter и разделите участников ещё раз
cli-split-reuse-boards = --reuse-boards
cli-import-preview = Ничего не импортировано. По этому списку будет добавлено — { $added }, изменено — { $changed }.

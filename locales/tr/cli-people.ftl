cli-person-add-only = --born ve --sex değerlerini denetleyin ya da --enter olmadan ekleyip kişileri yeniden bölün
cli-split-reuse-boards = --reuse-boards
cli-import-preview = Hiçbir şey aktarılmadı. Liste { $added } kayıt ekler, { $changed } kayıt değiştirirdi.

cli-person-add-only = --born ve --sex değerlerini denetleyin ya da --enter olmadan ekleyip kişileri yeniden bölün
cli-split-reuse-boards = --reuse-boards

cli-person-add-only = --born жана --sex маанилерин текшериңиз же --enter жазбай кошуп, адамдарды кайра бөлүңүз
cli-split-reuse-boards = --reuse-boards
cli-import-preview = Эч нерсе импорттолгон жок. Тизме боюнча { $added } адам кошулмак, { $changed } өзгөртүлмөк.

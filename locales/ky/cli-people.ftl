cli-person-add-only = --born жана --sex маанилерин текшериңиз же --enter жазбай кошуп, адамдарды кайра бөлүңүз
cli-split-reuse-boards = --reuse-boards

cli-person-add-only = zkontrolujte --born a --sex, nebo vynechte --enter a rozdělte osoby znovu
cli-split-reuse-boards = --reuse-boards

cli-person-add-only = zkontrolujte --born a --sex, nebo vynechte --enter a rozdělte osoby znovu
cli-split-reuse-boards = --reuse-boards
cli-import-preview = Nic nebylo importováno. Počet osob, které by seznam přidal: { $added }; které by změnil: { $changed }.

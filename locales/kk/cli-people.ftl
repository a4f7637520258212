cli-person-add-only = --born және --sex мәндерін тексеріңіз немесе --enter жазбай қосып, адамдарды қайта бөліңіз
cli-split-reuse-boards = --reuse-boards
cli-import-preview = Ештеңе импортталмады. Тізім бойынша { $added } адам қосылып, { $changed } адамның дерегі өзгерер еді.

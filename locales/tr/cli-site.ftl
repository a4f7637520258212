cli-site-print-no-address-hint = --address example.org/cup biçiminde verin

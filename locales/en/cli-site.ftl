cli-site-print-no-address-hint = give it as in --address example.org/cup
cli-site-past-left-out = Past tournaments with no pages of their own: { $count }. Add --all to publish them.
site-then-failed = the site is published, but the command “{ $command }” failed: { $cause }
site-then-failed-hint = check the command and the connection to the internet

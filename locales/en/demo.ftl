## Names in the sample event

demo-event = Nauryz Cup
demo-swiss = Classic Open
demo-swiss-clock = 60 minutes each
demo-blitz = Blitz Masters
demo-teams = Regions' Team Cup
demo-practice = Rapid for Practice
demo-main-prize = Overall
demo-girls = Girls
demo-under = Under { $age }

## The command

log-demo = Made the sample event
demo-not-ours = { $path } holds something that the demo did not make
demo-not-ours-hint = name another folder for the demo

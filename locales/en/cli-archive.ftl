cli-archive-older = { $path } is an earlier state of { $event } than the archive has, so it was passed over; --force takes it
cli-archive-rate-next = To bring the ratings up to date: { $toguz } rating apply --all
cli-archive-waiting = pairs who may be one person: { $count }; see { $toguz } archive doubts
cli-archive-doubts-note = Give both ids of a pair to “{ $toguz } archive same” or “{ $toguz } archive different”.

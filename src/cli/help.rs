//! The list of commands in `--help`, grouped by the arbiter's task.

use clap::Command;

const GROUPS: [(&str, &str); 8] = [
    ("Start here", "desk demo status"),
    ("Before the event", "new tournament event player people team category prize apart lots"),
    ("Before a round", "bye pair pairings lineup matches seat hold unpair bracket advance qualify"),
    (
        "Results and score sheets",
        "result enter postpone forfeit swap-colours penalty bonus sheet game",
    ),
    (
        "Places and awards",
        "standings crosstable explain settle guest teams combined table medals rating",
    ),
    ("Pages and paper", "publish print workbook templates"),
    ("Undo and copies", "undo redo log backup restore doctor"),
    ("Files and tools", "import archive trf check perft completions"),
];

/// clap has one heading for all commands, so it draws each group as a command of its own.
pub fn grouped(toguz: Command) -> Command {
    let heading = *toguz.get_styles().get_header();
    let draw = |(title, names): (&str, &'static str)| {
        let listed = names.split(' ').filter_map(|name| {
            let about = toguz.find_subcommand(name)?.get_about()?;
            Some(Command::new(name).about(about.clone()))
        });
        let group = Command::new("toguz").subcommands(listed).disable_help_subcommand(true);
        let list = group.max_term_width(100).help_template("{subcommands}").render_help();
        format!("{heading}{title}:{heading:#}\n{}\n", list.ansi())
    };
    let groups = GROUPS.map(draw).concat();
    let options = format!("{heading}Options:{heading:#}\n{{options}}");
    toguz.help_template(format!(
        "{{about}}\n\n{{usage-heading}} {{usage}}\n\n{groups}{options}{{after-help}}"
    ))
}

#[cfg(test)]
pub fn lists(name: &str) -> bool {
    GROUPS.iter().any(|(_, names)| names.split(' ').any(|listed| listed == name))
}

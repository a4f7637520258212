//! The event's details, its logo, and templates of the organiser's own.

use insta::assert_snapshot;

use super::{files, finished, paired};

const LOGO: &str = "\u{feff}<?xml version=\"1.0\"?>\n<svg xmlns=\"http://www.w3.org/2000/svg\"/>";

#[test]
fn the_details_head_the_site_and_the_printouts() {
    let hall = paired();
    hall.write("cup.png", LOGO);
    hall.ok("event --name 'Nauryz Cup' --place Almaty --organiser Club --logo cup.png");
    assert_snapshot!(hall.ok("event --dates '21 March' --organiser ''"), @r"
    Changed the event's details
    Event

     Setting             Value
    ───────────────────────────────────
     --name              Nauryz Cup
     --place             Almaty
     --dates             21 March
     --organiser
     --chief-arbiter
     --chief-secretary
     --logo              image/svg+xml
     --message
    ");
    hall.ok("publish site");
    assert_eq!(hall.read("site/logo.svg"), LOGO);
    for page in [hall.read("site/index.html"), hall.ok("print pairings").stdout] {
        assert!(page.contains("Nauryz Cup") && page.contains("Almaty · 21 March"));
        assert!(page.contains("class=\"logo\""));
    }
    hall.ok("event --no-logo");
    hall.ok("publish site");
    assert!(!hall.path("site/logo.svg").exists());
    hall.ok("undo");
    assert_eq!(hall.json("event")[6]["value"], "image/svg+xml");
}

#[test]
fn a_logo_must_be_a_picture() {
    let hall = paired();
    hall.write("logo.svg", "<html><svg/></html>");
    assert_snapshot!(hall.refused("event --name Cup --logo logo.svg"), @r"
    error: logo.svg is not a picture that browsers show
    hint: save it as PNG, JPEG, GIF, WebP or SVG
    ");
}

#[test]
fn the_copied_templates_give_the_same_site_and_replace_no_file() {
    let hall = finished();
    hall.ok("templates look");
    hall.ok("publish plain");
    assert!(!hall.ok("publish site --templates look").stderr.contains("warning"));
    assert_eq!(files(&hall, "site"), files(&hall, "plain"));
    hall.write("look/site/base.html", "mine");
    assert_snapshot!(hall.ok("templates look"), @"Copied 0 files to look");
    assert_eq!(hall.read("look/site/base.html"), "mine");
}

#[test]
fn a_template_can_extend_the_one_that_it_replaces() {
    let hall = paired();
    let footer = "{% extends \"built-in/site/base.html\" %}\r\n\
        {% block footer %}Спонсор турнира — наша школа{% endblock footer %}";
    hall.write("look/site/base.html", encoding_rs::WINDOWS_1251.encode(footer).0);
    hall.write("look/assets/sponsor.png", "picture");
    hall.write("look/assets/print/custom.css", "\u{feff}b > i { color: teal }");
    hall.write("look/custom.css", "in the wrong folder");
    assert_snapshot!(hall.ok("publish site --templates look").stderr.replace('\\', "/"), @r"
    Published site/index.html (files written: 42, unchanged: 0, removed: 0)
    warning: look/custom.css is not used; `toguz templates DIR` shows the names and folders that are
    ");
    assert!(hall.read("site/tournament-1/round-1.html").contains("Спонсор турнира — наша школа"));
    assert_eq!(hall.read("site/assets/sponsor.png"), "picture");
    assert!(hall.ok("print slips --templates look").stdout.contains("\nb > i { color: teal }"));
}

#[test]
fn a_broken_template_names_its_line_and_leaves_the_site_whole() {
    let hall = paired();
    hall.ok("publish site");
    hall.ok("result 1 1-0");
    let before = files(&hall, "site");
    let refusals = ["{% if %}", "{{ nothing }}", "{{ title | shout }}"].map(|fault| {
        hall.write("look/site/player.html", format!("<p>\n{fault}\n"));
        let refusal = hall.refused("publish site --templates look").replace('\\', "/");
        assert_eq!(files(&hall, "site"), before);
        refusal
    });
    assert_snapshot!(refusals.concat(), @r"
    error: look/site/player.html, line 2: Found `%}` but expected one of: integer, float, string, bool, ident, `-`, `not`, `<`, `{`, `[` or `(`
    hint: mend the template, or remove it to use the built-in one
    error: look/site/player.html, line 2: Variable `nothing` is not defined. Available variables: chart, elsewhere, event, facts, figures, language, root, tab, tables, tabs, team, ticket, title, tournament, words
    hint: mend the template, or remove it to use the built-in one
    error: the templates in look cannot be used
      error: Unknown filter `shout`
       --> site/player.html:2:12
        |
      2 | {{ title | shout }}
        |            ^^^^^
    hint: mend the template, or remove it to use the built-in one
    ");
    assert_snapshot!(hall.refused("publish site --templates lost"), @r"
    error: there is no folder of templates lost
    hint: check the name; `toguz templates DIR` makes a folder to start from
    ");
}

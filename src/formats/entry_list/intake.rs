//! Gathering a list's people, with as many of its warnings and faults as anyone would read.

use super::labels::Label;
use super::limits;
use super::national_id::quotable;
use super::options::ReadOptions;
use super::teams::Place;
use crate::error::{Error, Result};
use crate::people::Speeds;
use crate::text::{Coded, Message, msg};
use crate::tournament::limits::PEOPLE;
use crate::tournament::{Person, Sex, Speed};

/// Reading stops at this many bad rows.
const MOST_BAD_ROWS: usize = 20;
const MOST_FAULTS: usize = 30;
const MOST_LINES: usize = 50;

/// A list that was read without a fault.
#[derive(Debug, Default)]
pub struct EntryList {
    /// In the order of the file.
    pub people: Vec<Listed>,
    /// How the file was read, a sentence each.
    pub reading: Vec<Message>,
    /// Each row that was left out, and each that deserves a second look.
    pub warnings: Vec<Message>,
}

/// One person of a list, who has no id yet.
#[derive(Debug, Clone, PartialEq)]
pub struct Listed {
    pub person: Person,
    /// The speeds at which the row gives a rating or says that there is none.
    pub rated: Speeds,
    pub place: Place,
}

/// What the labels above a row say of it.
#[derive(Debug, Clone, Copy, Default)]
pub struct Section {
    pub sex: Option<Sex>,
    pub is_of_staff: bool,
}

impl Section {
    pub fn follow(&mut self, label: Label) {
        self.is_of_staff = label == Label::Staff;
        if let Label::Sex(sex) = label {
            self.sex = sex;
        }
    }
}

#[derive(Default)]
pub struct Intake {
    list: EntryList,
    preset: Option<Person>,
    /// The sheet in hand, if several are read and so each warning must name its own.
    pub sheet: Option<String>,
    faults: Vec<Message>,
    bad_rows: usize,
    untold: usize,
}

impl Intake {
    pub fn new(options: &ReadOptions) -> Self {
        Self { preset: options.preset(), ..Self::default() }
    }

    pub fn tell(&mut self, lines: impl IntoIterator<Item = Message>) {
        let room = (4 * MOST_LINES).saturating_sub(self.list.reading.len());
        self.list.reading.extend(lines.into_iter().take(room));
    }

    pub fn warn(&mut self, warning: Message) {
        match &self.sheet {
            _ if self.list.warnings.len() == MOST_LINES => self.untold += 1,
            Some(sheet) => self.list.warnings.push(in_sheet(sheet, warning)),
            None => self.list.warnings.push(warning),
        }
    }

    pub fn leave_out(&mut self, row: u32, text: &str) {
        self.warn(msg!("list-row-left-out", row = row, text = quotable(text)));
    }

    /// Lets a label speak for the rows below it.
    pub fn follow(&mut self, section: &mut Section, label: Label, row: u32, text: &str) {
        section.follow(label);
        match label {
            Label::Sex(Some(sex)) => {
                self.tell([msg!(
                    "list-label-sex",
                    row = row,
                    text = quotable(text),
                    sex = sex.code()
                )]);
            }
            _ => self.leave_out(row, text),
        }
    }

    pub fn take(&mut self, row: u32, mut listed: Listed, section: Section) -> Result<()> {
        if self.list.people.len() == PEOPLE {
            return Err(limits::too_many_people());
        }
        if listed.person.name.contains('?') {
            self.warn(msg!("list-lost-letters", row = row, name = &listed.person.name));
        }
        listed.person.sex = listed.person.sex.or(section.sex);
        if let Some(preset) = &self.preset {
            listed.person = listed.person.filled_from(preset);
            let is_rated = |&it: &Speed| listed.rated.contains(it) || preset.ratings[it].is_some();
            listed.rated = Speed::ALL.iter().copied().filter(is_rated).collect();
        }
        self.list.people.push(listed);
        Ok(())
    }

    /// Notes a bad row, and gives up on a list that has many.
    pub fn fault(&mut self, faults: impl IntoIterator<Item = Message>) -> Result<()> {
        self.faults.extend(faults);
        self.bad_rows += 1;
        if self.bad_rows < MOST_BAD_ROWS {
            return Ok(());
        }
        Err(self.refusal(msg!("list-many-bad-rows", count = self.bad_rows)))
    }

    /// Refuses the list if any row so far was bad.
    pub fn check(&mut self) -> Result<()> {
        match self.bad_rows {
            0 => Ok(()),
            count => Err(self.refusal(msg!("list-bad-rows", count = count))),
        }
    }

    pub fn finish(mut self) -> Result<EntryList> {
        let more = (self.untold > 0).then(|| msg!("list-more-warnings", count = self.untold));
        self.list.warnings.extend(more);
        if self.list.people.is_empty() {
            return Err(Error::invalid(msg!("list-empty")).with_details(self.list.warnings));
        }
        Ok(self.list)
    }

    fn refusal(&mut self, message: Message) -> Error {
        let faults = self.faults.drain(..).take(MOST_FAULTS);
        Error::invalid(message).with_details(faults).hint(msg!("list-bad-rows-hint"))
    }
}

pub fn in_sheet(sheet: &str, problem: Message) -> Message {
    msg!("list-in-sheet", sheet = sheet, problem = problem)
}

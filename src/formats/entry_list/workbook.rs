//! Workbooks: XLSX, XLS and ODS.

use std::io::{self, Cursor, Read};

use calamine::{
    Data, DataRef, Dimensions, Reader, SheetType, SheetVisible, Xls, XlsError, XlsOptions, Xlsx,
    XlsxError,
};
use zip::ZipArchive;

use super::grid::{Grid, Merge, Sheet};
use super::refusal::{damaged, unknown_kind};
use super::spelling::UNCOMPUTED;
use super::{hidden, limits, ods};
use crate::error::{Error, Result};
use crate::text::{Message, msg, tidy};

/// How many sheets are searched for a header.
const SHEETS_SEARCHED: usize = 20;
/// How much of a sheet's name is shown.
const NAME_CHARS: usize = 100;
/// A smaller number in a date's format is a year or a rating that was typed into the wrong cell.
const FIRST_DATE_SERIAL: f64 = 4_000.0;

type Bytes<'a> = Cursor<&'a [u8]>;

pub struct Workbook<'a> {
    file: File<'a>,
    sheets: Vec<Sheet>,
    /// The sheet that was read last, which is usually the one wanted.
    at_hand: Option<(usize, Grid)>,
}

enum File<'a> {
    Xlsx(Box<Xlsx<Bytes<'a>>>, ZipArchive<Bytes<'a>>),
    Xls(Box<Xls<Bytes<'a>>>, &'a [u8]),
    Ods(String),
}

impl<'a> Workbook<'a> {
    /// `None` if the file does not begin as a workbook does.
    pub fn open(bytes: &'a [u8]) -> Result<Option<Self>> {
        let file = match bytes {
            [b'P', b'K', 3, 4, ..] => File::zipped(bytes)?,
            [0xd0, 0xcf, 0x11, 0xe0, ..] => File::binary(bytes)?,
            _ => return Ok(None),
        };
        let listed = |sheet: &calamine::Sheet| Sheet {
            name: sheet.name.clone(),
            is_shown: sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet,
        };
        let sheets: Vec<Sheet> = match &file {
            File::Xlsx(xlsx, _) => xlsx.sheets_metadata().iter().map(listed).collect(),
            File::Xls(xls, _) => xls.sheets_metadata().iter().map(listed).collect(),
            File::Ods(content) => ods::sheets(content)?,
        };
        if sheets.is_empty() {
            return Err(unknown_kind());
        }
        Ok(Some(Self { file, sheets, at_hand: None }))
    }

    pub fn kind(&self) -> &'static str {
        match self.file {
            File::Xlsx(..) => "XLSX",
            File::Xls(..) => "XLS",
            File::Ods(_) => "ODS",
        }
    }

    pub fn name(&self, index: usize) -> String {
        tidy(&self.sheets[index].name).chars().take(NAME_CHARS).collect()
    }

    pub fn shown(&self) -> impl Iterator<Item = usize> {
        (0..self.sheets.len()).filter(|&index| self.sheets[index].is_shown)
    }

    pub fn hidden(&self) -> impl Iterator<Item = usize> {
        (0..self.sheets.len()).filter(|&index| !self.sheets[index].is_shown)
    }

    /// By its name or its number from 1. One that is asked for is read though it be hidden.
    pub fn find(&self, asked: &str) -> Result<usize> {
        let (all, wanted) = (0..self.sheets.len(), tidy(asked).to_lowercase());
        let by_name = all.clone().find(|&index| self.name(index).to_lowercase() == wanted);
        let by_number =
            || wanted.parse::<usize>().ok()?.checked_sub(1).filter(|it| all.contains(it));
        by_name.or_else(by_number).ok_or_else(|| {
            Error::not_found(msg!("list-sheet-unknown", sheet = asked))
                .at("sheet")
                .hint(self.choice())
        })
    }

    fn choice(&self) -> Message {
        let names = self.shown().take(limits::SHEETS).map(|index| self.name(index));
        msg!("list-sheets-hint", sheets = names.collect::<Vec<_>>())
    }

    /// The first sheet that has a header, or else the only one that holds anything.
    pub fn likeliest_sheet(&mut self, has_header: impl Fn(&Grid) -> bool) -> Result<usize> {
        let shown: Vec<usize> = self.shown().collect();
        let mut in_use = Vec::new();
        for index in shown.into_iter().take(SHEETS_SEARCHED) {
            let grid = self.take_sheet(index)?;
            if has_header(&grid) {
                self.at_hand = Some((index, grid));
                return Ok(index);
            }
            in_use.extend(grid.rows().next().map(|_| index));
        }
        match in_use[..] {
            [] => Err(msg!("list-empty").into()),
            [only] => Ok(only),
            _ => Err(super::columns::no_names().hint(self.choice())),
        }
    }

    pub fn take_sheet(&mut self, index: usize) -> Result<Grid> {
        if let Some((_, grid)) = self.at_hand.take().filter(|(at_hand, _)| *at_hand == index) {
            return Ok(grid);
        }
        let name = &self.sheets[index].name;
        match &mut self.file {
            File::Xlsx(xlsx, archive) => {
                Ok(xlsx_sheet(xlsx, name)?.hiding(hidden::in_xlsx(archive, name)))
            }
            File::Xls(xls, bytes) => {
                Ok(xls_sheet(xls, name)?.hiding(hidden::in_xls(bytes, index).unwrap_or_default()))
            }
            File::Ods(content) => ods::sheet(content, index),
        }
    }
}

impl<'a> File<'a> {
    fn zipped(bytes: &'a [u8]) -> Result<Self> {
        let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        check_unpacked_size(&mut archive, bytes.len())?;
        if let Ok(content) = archive.by_name("content.xml") {
            return io::read_to_string(content).map(Self::Ods).map_err(damaged);
        }
        let xlsx = Xlsx::new(Cursor::new(bytes)).map_err(|_| unknown_kind())?;
        Ok(Self::Xlsx(Box::new(xlsx), archive))
    }

    fn binary(bytes: &'a [u8]) -> Result<Self> {
        let mut options = XlsOptions::default();
        options.max_cells = limits::CELLS;
        // An XLSX file with a password is wrapped in the container of an XLS file.
        let is_locked_xlsx = || matches!(Xlsx::new(Cursor::new(bytes)), Err(XlsxError::Password));
        match Xls::new_with_options(Cursor::new(bytes), options) {
            Ok(xls) => Ok(Self::Xls(Box::new(xls), bytes)),
            Err(XlsError::CellLimitExceeded { .. }) => Err(limits::sheet_too_large()),
            Err(error) if matches!(error, XlsError::Password) || is_locked_xlsx() => {
                Err(Error::invalid(msg!("list-has-password")).hint(msg!("list-has-password-hint")))
            }
            Err(error) => Err(damaged(error)),
        }
    }
}

/// Unpacks into nothing first, because the sizes that an archive states can be false.
fn check_unpacked_size(archive: &mut ZipArchive<Bytes<'_>>, packed: usize) -> Result<()> {
    let mut room = limits::unpacked_bytes(packed);
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let size = match part.size() {
            stated if stated > room => stated,
            _ => io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(damaged)?,
        };
        room = room.checked_sub(size).ok_or_else(|| limits::unpacks_too_large(packed))?;
    }
    Ok(())
}

fn xlsx_sheet(xlsx: &mut Xlsx<Bytes<'_>>, name: &str) -> Result<Grid> {
    let mut grid = Grid::default();
    let mut cells = xlsx.worksheet_cells_reader(name).map_err(damaged)?;
    while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
        let (row, column) = cell.pos;
        // A program that computes no formula saves nothing for it, or 0.
        let is_nothing = |value: &DataRef<'_>| match value {
            DataRef::String(text) => text.is_empty(),
            value => matches!(value, DataRef::Empty | DataRef::Float(0.0)),
        };
        match &cell.value {
            value if cell.formula.is_some() && is_nothing(value) => {
                grid.put(row, column, UNCOMPUTED)?
            }
            DataRef::SharedString(text) => grid.put(row, column, text)?,
            value => grid.put(row, column, &text_of(&value.clone().into()))?,
        }
    }
    drop(cells);
    grid.finish(&merges(&xlsx.merge_cells_by_sheet_name(name).map_err(damaged)?))
}

fn xls_sheet(xls: &mut Xls<Bytes<'_>>, name: &str) -> Result<Grid> {
    let mut grid = Grid::default();
    let range = xls.worksheet_range(name).map_err(damaged)?;
    let (top, left) = range.start().unwrap_or_default();
    for (row, column, value) in range.used_cells() {
        grid.put(top + row as u32, left + column as u32, &text_of(value))?;
    }
    grid.finish(&merges(&xls.merge_cells_by_sheet_name(name).map_err(damaged)?))
}

fn merges(areas: &[Dimensions]) -> Vec<Merge> {
    areas
        .iter()
        .map(|area| Merge {
            row: area.start.0,
            column: area.start.1,
            last_row: area.end.0,
            last_column: area.end.1,
        })
        .collect()
}

fn text_of(value: &Data) -> String {
    match value {
        Data::DateTime(time) if time.as_f64() >= FIRST_DATE_SERIAL => {
            time.as_datetime().map_or_else(|| value.to_string(), |time| time.date().to_string())
        }
        _ => value.to_string(),
    }
}

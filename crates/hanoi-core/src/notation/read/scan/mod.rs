//! The first stage: finding everything in a text that is written like a move or a state.
//!
//! Strict JSON and the rows of a headed table say what each value is. Anything else is cut into
//! [tokens](token) and read a [phrase] at a time.

mod clause;
mod draft;
mod json;
mod lexer;
mod phrase;
mod repeats;
mod spelled;
mod stacks;
mod table;
mod token;
mod transcriber;
mod vocabulary;

pub use draft::Draft;
use json::Stop;
use lexer::Tokens;
use repeats::{Lookup, Repeats};
use spelled::SpelledStates;
use table::{Table, TableRow};
use token::Token;
use transcriber::Transcriber;
pub use vocabulary::Lexicon;
use vocabulary::Meaning;

use super::transcript::{Item, ScrapKind, Transcript};
use crate::{Job, Result, Rules, State};

/// The bytes between two reports to the job, and the effort of each.
const REPORT_EVERY: usize = 1 << 14;
const EFFORT_PER_BYTE: u64 = 15;

pub fn scan(
    text: &str,
    rules: &Rules,
    start: &State,
    lexicon: &Lexicon,
    job: &mut Job,
) -> Result<Transcript> {
    let is_in_capitals = !text.bytes().any(|byte| byte.is_ascii_lowercase());
    let fresh = || Transcriber::new(rules, is_in_capitals, text.len());
    let mut scanner = Scanner {
        rules,
        lexicon,
        transcriber: fresh(),
        repeats: Repeats::default(),
        job,
        length: text.len(),
        accounted: 0,
    };
    let spelled = SpelledStates::new(rules, start);
    let may_be_json = text.trim_start_matches('\u{feff}').trim_start().starts_with(['{', '['])
        && !spelled.are_in_json(text);
    match may_be_json.then(|| json::scan_json(text, &mut scanner)) {
        Some(Ok(())) => {}
        Some(Err(Stop::Job(error))) => return Err(error),
        Some(Err(Stop::NotJson)) | None => {
            (scanner.transcriber, scanner.repeats, scanner.accounted) =
                (fresh(), Repeats::default(), 0);
            scanner.scan_lines(text, spelled)?;
        }
    }
    Ok(std::mem::take(scanner.transcriber.flush(0)))
}

/// The lines, whichever of LF, CRLF and CR ends them.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    let ending = if text.contains('\n') { '\n' } else { '\r' };
    text.split(ending).map(|line| line.trim_end_matches('\r'))
}

/// What earlier lines have begun.
struct Above {
    table: Option<Table>,
    /// The indentation of the line that began a program's function, while that goes on.
    function: Option<usize>,
    spelled: SpelledStates,
}

struct Scanner<'a, 'j, 'w> {
    rules: &'a Rules,
    lexicon: &'a Lexicon,
    transcriber: Transcriber<'a>,
    repeats: Repeats<'a>,
    job: &'j mut Job<'w>,
    length: usize,
    accounted: usize,
}

impl<'a> Scanner<'a, '_, '_> {
    /// Tells the job that so many bytes have been read, and holds the reading to its budget.
    #[inline]
    fn account(&mut self, read: usize) -> Result<()> {
        if read < self.accounted + REPORT_EVERY { Ok(()) } else { self.report(read) }
    }

    fn report(&mut self, read: usize) -> Result<()> {
        self.job.reach(0.8 * read as f64 / self.length as f64);
        self.job.spend(EFFORT_PER_BYTE * (read - self.accounted) as u64)?;
        self.accounted = read;
        crate::notation::afford_text(
            self.job,
            self.length as u64 + self.transcriber.transcript.bytes(),
        )
    }

    fn scan_lines(&mut self, text: &'a str, spelled: SpelledStates) -> Result<()> {
        let mut above = Above { table: None, function: None, spelled };
        let mut read = 0;
        for (number, line) in (1..).zip(lines(text)) {
            self.take_line(line, number, read, &mut above)?;
            read += line.len() + 1;
        }
        Ok(())
    }

    /// Takes in a line that begins after `read` bytes.
    // Engines optimise wasm only between calls, so the work on a line must be a call of its own.
    #[inline(never)]
    fn take_line(
        &mut self,
        line: &'a str,
        number: u32,
        read: usize,
        above: &mut Above,
    ) -> Result<()> {
        self.account(read)?;
        if !Repeats::are_likely(&self.transcriber.transcript) {
            return self.parse_line(line, number, read, above);
        }
        if let Lookup::Unknown(extent) =
            self.repeats.look_up(line.as_bytes(), number, &mut self.transcriber)
        {
            self.parse_line(line, number, read, above)?;
            self.repeats.learn(line.as_bytes(), extent, self.transcriber.flush(number + 1));
        }
        self.transcriber.flush(number + 1);
        Ok(())
    }

    fn parse_line(
        &mut self,
        line: &str,
        number: u32,
        read: usize,
        above: &mut Above,
    ) -> Result<()> {
        let indentation = line.len() - line.trim_ascii_start().len();
        above.function = above
            .function
            .filter(|&outer| indentation > outer || line.trim_matches([' ', '\t', '{']).is_empty());
        if above.function.is_some() {
            self.transcriber.push(Token::Word(Meaning::Code));
            self.transcriber.push(Token::Newline);
        } else if above.table.as_mut().is_some_and(|table| self.take_row(table, line, number))
            || above.spelled.take(line, number, &mut self.transcriber)
        {
            self.transcriber.flush(number + 1);
        } else if let Some(table) = Table::under(line, self.lexicon, self.rules) {
            let transcript = self.transcriber.flush(number + 1);
            transcript.has_empty_list |= table.holds_moves();
            transcript.add_break();
            above.table = Some(table);
        } else {
            let mut tokens = Tokens::new(line, self.lexicon);
            let mut next = tokens.next();
            above.function =
                (next == Some(Token::Word(Meaning::Definition))).then_some(indentation);
            while let Some(token) = next {
                self.transcriber.push(token);
                self.account(read + tokens.bytes_read())?;
                next = tokens.next();
            }
            self.transcriber.push(Token::Newline);
        }
        Ok(())
    }

    /// Takes in a line if it is a row of the table.
    #[inline(never)]
    fn take_row(&mut self, table: &mut Table, text: &str, line: u32) -> bool {
        match table.row(text, self.lexicon, self.rules) {
            TableRow::Move(draft) => match draft.finish() {
                Some((cells, shape)) => {
                    self.transcriber.flush(line).add_item(Item { line, cells }, &shape);
                }
                None => return false,
            },
            TableRow::State(state) => match state.whole(self.rules) {
                Some(stacks) => self.transcriber.flush(line).add_state(line, line, stacks),
                None => return false,
            },
            TableRow::Broken => {
                self.transcriber.flush(line).add_scrap(line, ScrapKind::Linked, &Draft::default());
            }
            TableRow::Other => return false,
        }
        true
    }
}

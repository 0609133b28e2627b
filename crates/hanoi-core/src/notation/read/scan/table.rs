//! Rows under a header, whose columns may come in any order.

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

use super::clause::{count_values, is_slight, value_of};
use super::draft::Draft;
use super::lexer::Tokens;
use super::stacks::Printed;
use super::token::Token;
use super::vocabulary::{Lexicon, Meaning, Spelling};
use crate::Rules;
use crate::notation::read::transcript::Link;
use crate::notation::read::value::{Letter, Role, Value};

/// Longer lines, and lines with more cells, are not rows of a table.
const MAX_ROW: usize = 4096;
const MAX_CELLS: usize = 96;
/// The columns after these are not looked at.
const MAX_READ: usize = 24;
const MAX_HEADER: usize = 400;

/// The role that a heading or a key gives to its values.
pub fn role_of(heading: &str, lexicon: &Lexicon) -> Option<Role> {
    // Alone, "de" is no pair of pegs.
    if let Some(Meaning::Heading(role)) = lexicon.meaning(Spelling::of(heading.trim())) {
        return Some(role);
    }
    let (mut roles, mut has_verb) = (Vec::new(), false);
    // What a heading adds in brackets, as in "From (peg)", explains it.
    for token in Tokens::new(heading, lexicon).take_while(|&token| token != Token::Open) {
        match token {
            Token::Word(Meaning::Verb) => has_verb = true,
            Token::Word(Meaning::Filler | Meaning::Peg | Meaning::Tower)
            | Token::Dash
            | Token::Stop
            | Token::Comment => {}
            Token::Word(meaning) => roles.push(meaning.as_heading()?),
            _ => return None,
        }
    }
    let has = |role| roles.contains(&role);
    match () {
        // "Move count" numbers the rows, and "start time" is no peg.
        () if has(Role::From) && has(Role::To) => None,
        () if has(Role::Step) && (has(Role::From) || has(Role::To)) => None,
        () if has_verb && (roles.is_empty() || has(Role::Count)) => Some(Role::Step),
        () => [Role::From, Role::To, Role::Count, Role::Disc, Role::Step]
            .into_iter()
            .find(|&role| has(role)),
    }
}

/// Adds what a cell or a field says to a move. Fails where a peg or a disc is unreadable.
pub fn add_cell(draft: &mut Draft, role: Role, cell: &str, lexicon: &Lexicon) -> Option<()> {
    // Nearly every cell is just one digit or one capital.
    let (mut value, unread) = match *cell.as_bytes() {
        [digit @ b'0'..=b'9'] => (Some(Value::Number(digit - b'0')), ""),
        [capital @ b'A'..=b'Z'] => (Some(Value::Letter(Letter(capital - b'A'))), ""),
        _ => (None, cell),
    };
    let mut words = 0;
    for token in Tokens::new(unread, lexicon) {
        match (token, value_of(token)) {
            (Token::Open, _) if value.is_some() => break,
            (Token::Word(Meaning::Color(color)), _) if role == Role::Disc => draft.add_color(color),
            (Token::Word(Meaning::Size(size)), _) => draft.add_size(size, false),
            (Token::Word(_), Some(named)) => value = value.or(Some(named)),
            (_, Some(_))
                if value.is_some_and(|earlier: Value| {
                    earlier.is_number() || matches!(earlier, Value::Letter(_))
                }) =>
            {
                return None;
            }
            (_, Some(found)) => value = Some(found),
            (Token::Open | Token::Close | Token::Junk | Token::Arrow, _) => return None,
            (token, None) => words += usize::from(matches!(token, Token::Unknown(_))),
        }
    }
    match value {
        _ if words > 2 => return None,
        Some(value) if matches!(role, Role::From | Role::To) || value.is_number() => {
            draft.add(role, value);
        }
        None if matches!(role, Role::Step | Role::Disc | Role::Count) && words == 0 => {}
        // A disc may be called by a colour that the puzzle does not have.
        None if role == Role::Disc && !cell.eq_ignore_ascii_case("nan") => {}
        _ => return None,
    }
    draft.shape.link = Link::Key;
    Some(())
}

/// A line under a header.
pub enum TableRow {
    Move(Draft),
    State(Printed),
    /// It has the table's shape, but a column that matters cannot be read.
    Broken,
    /// It is no row of the table.
    Other,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Heading {
    Of(Role),
    /// The discs on a peg.
    Stack,
    Other,
}

pub struct Table {
    headings: Vec<Heading>,
    cells: CellReader,
}

impl Table {
    /// The table that a line begins, if it names a column for `to` and one for `from` or the disc,
    /// or else one for each peg.
    pub fn under(header: &str, lexicon: &Lexicon, rules: &Rules) -> Option<Self> {
        if header.len() > MAX_HEADER || has_data(header) {
            return None;
        }
        let delimiter =
            [b'|', b'\t', b';', b','].into_iter().find(|sign| header.as_bytes().contains(sign));
        let mut cells = CellReader::new(delimiter);
        let names: Vec<&str> = cells.of(header)?.collect();
        let mut headings: Vec<_> = names
            .iter()
            .map(|name| role_of(name, lexicon).map_or(Heading::Other, Heading::Of))
            .collect();
        let count = |headings: &[Heading], role| {
            headings.iter().filter(|&&heading| heading == Heading::Of(role)).count()
        };
        let pegs: Vec<_> = names.iter().map(|name| peg_of(name, lexicon)).collect();
        // In Spanish and Italian the target is headed "a".
        let is_a = |peg: &Option<Value>| *peg == Some(Value::Letter(Letter(0)));
        if let (1, 0, Some(at)) =
            (count(&headings, Role::From), count(&headings, Role::To), pegs.iter().position(is_a))
        {
            headings[at] = Heading::Of(Role::To);
        }
        let has_moves = count(&headings, Role::To) == 1
            && (count(&headings, Role::From) == 1
                || (count(&headings, Role::From), count(&headings, Role::Disc)) == (0, 1));
        if !has_moves {
            let has_stacks = delimiter.is_some()
                && names.iter().filter(|name| !name.trim().is_empty()).count() > rules.pegs()
                && pegs.iter().flatten().count() == rules.pegs();
            headings = pegs
                .iter()
                .map(|peg| if peg.is_some() { Heading::Stack } else { Heading::Other })
                .collect();
            has_stacks.then_some(())?;
        } else if delimiter.is_none() {
            // Only the headings count, since some have a word such as "peg" beside them.
            let is_heading = |name: &&str| !Tokens::new(name, lexicon).all(is_slight);
            headings = names
                .iter()
                .zip(headings)
                .filter(|(name, _)| is_heading(name))
                .map(|(_, heading)| heading)
                .collect();
            (!is_sentence(header, lexicon)).then_some(())?;
        }
        Some(Self { headings, cells })
    }

    pub fn holds_moves(&self) -> bool {
        !self.headings.contains(&Heading::Stack)
    }

    pub fn row(&mut self, line: &str, lexicon: &Lexicon, rules: &Rules) -> TableRow {
        let (holds_moves, is_spaced) = (self.holds_moves(), self.cells.reader.is_none());
        let Some(cells) = self.cells.of(line) else { return TableRow::Other };
        if !holds_moves {
            return stacks_in(&self.headings, cells, lexicon, rules)
                .map_or(TableRow::Other, TableRow::State);
        }
        let is_cell = |cell: &&str| {
            !is_spaced
                || !Tokens::new(cell, lexicon)
                    .all(|token| matches!(token, Token::Word(_)) && value_of(token).is_none())
        };
        let mut row = [""; MAX_READ];
        let count =
            row.iter_mut().zip(cells.filter(is_cell)).map(|(slot, cell)| *slot = cell).count();
        // R and pandas print a row's name, but no heading over it.
        let row = &row[usize::from(is_spaced && count == self.headings.len() + 1)..count];
        let (mut draft, mut unread) = (Draft::default(), Vec::new());
        for (at, heading) in self.headings.iter().enumerate() {
            if let &Heading::Of(role) = heading
                && add_cell(&mut draft, role, row.get(at).unwrap_or(&""), lexicon).is_none()
            {
                unread.push(role);
            }
        }
        let has_its_shape = row.len() + 1 >= self.headings.len()
            && (!is_spaced || row.len() <= self.headings.len())
            && row.len() > 1
            && !line.contains(['[', '(']);
        match unread[..] {
            _ if is_spaced && row.len() > 2 * self.headings.len() + rules.discs() => {
                TableRow::Other
            }
            [] => TableRow::Move(draft),
            // "Total" in place of a number.
            [Role::Step] => TableRow::Other,
            [_] if has_its_shape
                && !draft.is_empty()
                && row.iter().all(|cell| cell.split_whitespace().count() < 4) =>
            {
                TableRow::Broken
            }
            _ => TableRow::Other,
        }
    }
}

/// Whether a line without delimiters says more than headings would, as "from source to spare" does.
fn is_sentence(line: &str, lexicon: &Lexicon) -> bool {
    let words: Vec<_> = Tokens::new(line, lexicon).filter(|&token| !is_slight(token)).collect();
    let is_heading =
        |token: &&Token| matches!(token, Token::Word(meaning) if meaning.as_heading().is_some());
    let leads_to_peg = |pair: &[Token]| {
        matches!(pair[0], Token::Word(Meaning::Label(Role::From | Role::To) | Meaning::Heading(_)))
            && (value_of(pair[1]).is_some()
                || matches!(pair[1], Token::Word(Meaning::Ordinal(_) | Meaning::Cardinal(_))))
    };
    let headings = words.iter().filter(is_heading).count();
    words.len() > headings + 2 || words.contains(&Token::Bar) || words.windows(2).any(leads_to_peg)
}

/// Whether a line has a number of its own, an arrow or a colon, which no header has.
fn has_data(line: &str) -> bool {
    let bytes = line.as_bytes();
    let is_named = |at: usize| {
        let word = line[..at].trim_end_matches([' ', '_']).as_bytes();
        let ends_in = |name: &&[u8]| {
            word.len()
                .checked_sub(name.len())
                .is_some_and(|start| word[start..].eq_ignore_ascii_case(name))
        };
        let peg_words: [&[u8]; 4] = [b"peg", b"rod", b"tower", b"stab"];
        bytes[at - 1].is_ascii_alphabetic() || peg_words.iter().any(ends_in)
    };
    bytes.iter().enumerate().any(|(at, byte)| match byte {
        b'0'..=b'9' => at == 0 || !is_named(at),
        b':' | b'>' | b'=' | b'[' | b'{' => true,
        _ => false,
    }) || bytes.iter().filter(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii()).count() < 3
        || line.contains('→')
}

/// The peg that a heading such as "A" or "peg 0" names.
fn peg_of(heading: &str, lexicon: &Lexicon) -> Option<Value> {
    let mut tokens = Tokens::new(heading, lexicon).filter(|&token| !is_slight(token));
    tokens.next().filter(|token| token.is_value() && tokens.next().is_none()).and_then(value_of)
}

fn stacks_in<'a>(
    headings: &[Heading],
    cells: impl Iterator<Item = &'a str>,
    lexicon: &Lexicon,
    rules: &Rules,
) -> Option<Printed> {
    let (mut state, mut has_discs) = (Printed::default(), false);
    for (&heading, cell) in headings.iter().zip(cells) {
        let tokens: Vec<_> = Tokens::new(cell, lexicon)
            .filter(|token| !matches!(token, Token::Open | Token::Close))
            .collect();
        if heading == Heading::Stack {
            has_discs |= tokens.iter().any(|token| token.is_value());
            state.add_stack(&tokens, rules)?;
        } else if count_values(&tokens) > 1 {
            // The move is written beside its state, and is read as any other line is.
            return None;
        }
    }
    has_discs.then_some(state)
}

/// Cuts lines into cells, at a delimiter or else at spaces.
struct CellReader {
    reader: Option<Box<Reader>>,
    bytes: Vec<u8>,
    ends: Vec<usize>,
}

impl CellReader {
    fn new(delimiter: Option<u8>) -> Self {
        let reader =
            delimiter.map(|delimiter| Box::new(ReaderBuilder::new().delimiter(delimiter).build()));
        Self { reader, bytes: vec![0; MAX_ROW], ends: vec![0; MAX_CELLS] }
    }

    fn of<'a>(&'a mut self, line: &'a str) -> Option<impl Iterator<Item = &'a str>> {
        let (mut count, mut spaced) = (0, line);
        if let Some(reader) = &mut self.reader {
            reader.reset();
            let (_, read, written, fields) =
                reader.read_record(line.as_bytes(), &mut self.bytes, &mut self.ends);
            let (outcome, _, _, last) =
                reader.read_record(&[], &mut self.bytes[written..], &mut self.ends[fields..]);
            (outcome == ReadRecordResult::Record && read == line.len()).then_some(())?;
            (count, spaced) = (fields + last, "");
        }
        let ends = &self.ends[..count];
        let text = str::from_utf8(&self.bytes[..ends.last().copied().unwrap_or(0)]).ok()?;
        let starts = [0].into_iter().chain(ends.iter().copied());
        Some(
            starts
                .zip(ends)
                .filter_map(|(start, &end)| text.get(start..end))
                .chain(spaced.split_whitespace()),
        )
    }
}

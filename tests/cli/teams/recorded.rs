//! A complete team tournament of the corpus, read by its columns and without toguz.

pub struct Recorded(pub String);

impl Recorded {
    pub fn rounds(&self) -> usize {
        self.record("142").next().unwrap()[4..].trim().parse().unwrap()
    }

    /// The round's White and Black teams in order of White's number. The bye's opponent is 0.
    pub fn answer(&self, round: usize) -> Vec<(usize, usize)> {
        let pair = |line: &str| {
            let cell = line.get(15 + 13 * round..20 + 13 * round)?;
            let opponent =
                if cell.starts_with("PAB") { 0 } else { number(cell.strip_suffix('w')?) };
            Some((number(&line[4..7]), opponent))
        };
        self.record("802").filter_map(pair).collect()
    }

    /// The file as it stood before this round was paired, with the byes that were booked for it.
    pub fn before(&self, round: usize) -> String {
        let cut = |line: &str| match &line[..3] {
            "001" => Some(self.player(&line[..line.len().min(79 + 10 * round)])),
            "310" => Some(format!("{}{:17}{}", &line[..54], "", &line[71..])),
            "320" => Some(line[..line.len().min(9 + 4 * round)].to_owned()),
            "240" if number(&line[6..9]) > round => None,
            "300" if number(&line[4..7]) >= round => None,
            "330" if number(&line[7..10]) >= round => None,
            "802" => None,
            _ => Some(line.to_owned()),
        };
        self.0.lines().filter_map(cut).map(|line| line + "\n").collect()
    }

    /// A player's line with the points that its cells add up to.
    fn player(&self, line: &str) -> String {
        let values = self.record("162").next().unwrap_or("W 1 D 0.5").split_whitespace();
        let worth = |letter| -> f64 {
            values.clone().skip_while(|&word| word != letter).nth(1).unwrap().parse().unwrap()
        };
        let points = line.bytes().skip(98).step_by(10).fold(0.0, |sum, result| match result {
            b'1' | b'+' => sum + worth("W"),
            b'=' => sum + worth("D"),
            _ => sum,
        });
        format!("{}{points:4.1}{}", &line[..80], &line[84..])
    }

    fn record(&self, code: &'static str) -> impl Iterator<Item = &str> {
        self.0.lines().filter(move |line| line.starts_with(code))
    }
}

/// The pairs that an engine printed below their count, in the order of [`Recorded::answer`].
pub fn pairs(printed: &str) -> Vec<(usize, usize)> {
    let lines = printed.lines().skip(1).filter_map(|line| line.split_once([' ', '\t']));
    let mut pairs: Vec<_> = lines.map(|(white, black)| (number(white), number(black))).collect();
    pairs.sort_unstable();
    pairs
}

fn number(text: &str) -> usize {
    text.trim().parse().unwrap()
}

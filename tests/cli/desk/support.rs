//! A running desk, and browsers without a window.

use std::io::{BufRead, BufReader};
use std::process::Child;
use std::time::Duration;

use ureq::Agent;
use ureq::http::{HeaderMap, Request};

use crate::support::Hall;

/// `toguz desk` on a free port. Dropping it kills the process.
pub struct Desk {
    process: Child,
    /// The first line that it printed.
    pub address: String,
    pub chief: Browser,
}

/// Someone with a cookie, or with none.
#[derive(Clone)]
pub struct Browser {
    pub origin: String,
    pub cookie: String,
    agent: Agent,
}

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub bytes: Vec<u8>,
    pub html: String,
}

impl Desk {
    pub fn start(hall: &Hall) -> Self {
        Self::of(hall.command("desk --port 0 --no-open"))
    }

    pub fn of(mut command: std::process::Command) -> Self {
        let mut process = command.stderr(std::process::Stdio::inherit()).spawn().unwrap();
        let mut address = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut address).unwrap();
        let address = address.trim().to_owned();
        Self { process, chief: Browser::signed_in(&address), address }
    }

    pub fn anyone(&self) -> Browser {
        Browser { cookie: String::new(), ..self.chief.clone() }
    }

    /// `limits` are more fields of the invitation, such as `first_board`.
    pub fn assistant(&self, name: &str, limits: &[(&str, &str)]) -> Browser {
        self.chief.submit("/hall/assistants", &[&[("name", name)], limits].concat());
        let page = self.chief.get("/hall").html;
        let key = &page.split_once("?key=").unwrap().1[..32];
        Browser::signed_in(&format!("{}/?key={key}", self.chief.origin))
    }

    pub fn wait(&mut self) -> Option<i32> {
        self.process.wait().unwrap().code()
    }
}

impl Drop for Desk {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

impl Browser {
    fn signed_in(address: &str) -> Self {
        let config =
            Agent::config_builder().http_status_as_error(false).max_redirects(0).proxy(None);
        // The desk hangs up on a form that it refuses unread, so no connection is used twice.
        let config = config.max_idle_connections(0);
        let agent = config.timeout_global(Some(Duration::from_secs(120))).build().into();
        let (origin, key) =
            address.split_once("/?").unwrap_or_else(|| panic!("no address: {address}"));
        let browser = Self { origin: origin.to_owned(), cookie: String::new(), agent };
        let answer = browser.get(&format!("/?{key}"));
        Self {
            cookie: answer.header("set-cookie").split(';').next().unwrap().to_owned(),
            ..browser
        }
    }

    pub fn get(&self, path: &str) -> Answer {
        self.send("GET", path, &[], Vec::new()).unwrap()
    }

    /// The HTML of a page that must be there.
    #[track_caller]
    pub fn page(&self, path: &str) -> String {
        let answer = self.get(path);
        assert_eq!(answer.status, 200, "{path}\n{}", answer.text());
        answer.html
    }

    pub fn post(&self, path: &str, fields: &[(&str, &str)]) -> Answer {
        self.try_post(path, fields).unwrap()
    }

    /// `None` if no answer came.
    pub fn try_post(&self, path: &str, fields: &[(&str, &str)]) -> Option<Answer> {
        let body = form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish();
        self.send(
            "POST",
            path,
            &[("content-type", "application/x-www-form-urlencoded")],
            body.into(),
        )
    }

    /// Sends a form that must be taken, and gives the page that follows it.
    #[track_caller]
    pub fn submit(&self, path: &str, fields: &[(&str, &str)]) -> Answer {
        self.follow(&self.post(path, fields))
    }

    #[track_caller]
    pub fn follow(&self, answer: &Answer) -> Answer {
        assert_eq!(answer.status, 303, "{}", answer.text());
        self.get(answer.header("location"))
    }

    /// Sends a form with files, each as its field, its name and its bytes.
    pub fn upload(
        &self,
        path: &str,
        fields: &[(&str, &str)],
        files: &[(&str, &str, &[u8])],
    ) -> Answer {
        let plain =
            fields.iter().map(|(name, value)| (format!("name=\"{name}\""), value.as_bytes()));
        let files = files
            .iter()
            .map(|(field, name, bytes)| (format!("name=\"{field}\"; filename=\"{name}\""), *bytes));
        let mut body = Vec::new();
        for (names, bytes) in plain.chain(files) {
            body.extend(
                format!("--cut-here\r\nContent-Disposition: form-data; {names}\r\n\r\n").bytes(),
            );
            body.extend([bytes, b"\r\n"].concat());
        }
        body.extend(b"--cut-here--\r\n");
        self.send("POST", path, &[("content-type", "multipart/form-data; boundary=cut-here")], body)
            .unwrap()
    }

    pub fn send(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: Vec<u8>,
    ) -> Option<Answer> {
        let request = Request::builder().method(method).uri(format!("{}{path}", self.origin));
        let request =
            headers.iter().fold(request, |request, (name, value)| request.header(*name, *value));
        let (head, mut body) = self
            .agent
            .run(request.header("cookie", &self.cookie).body(body).unwrap())
            .ok()?
            .into_parts();
        let bytes = body.with_config().limit(u64::MAX).read_to_vec().ok()?;
        let html = String::from_utf8_lossy(&bytes).into_owned();
        Some(Answer { status: head.status.as_u16(), headers: head.headers, bytes, html })
    }
}

impl Answer {
    #[track_caller]
    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).unwrap_or_else(|| panic!("no {name} in {self:?}")).to_str().unwrap()
    }

    /// What a reader sees: the words without the tags.
    pub fn text(&self) -> String {
        let pieces =
            self.html.split('<').map(|piece| piece.split_once('>').map_or(piece, |(_, text)| text));
        pieces.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
    }

    /// The value of the page's first field of this name.
    #[track_caller]
    pub fn field(&self, name: &str) -> String {
        let (_, rest) = self
            .html
            .split_once(&format!("name=\"{name}\""))
            .unwrap_or_else(|| panic!("no field {name}"));
        rest.split_once("value=\"").unwrap().1.split('"').next().unwrap().replace("&amp;", "&")
    }
}

//! Pictures, as a page can carry them within itself.

use base64::prelude::{BASE64_STANDARD, Engine};

/// The picture as a `data:` address, if it is of a kind that browsers show.
pub fn data_address(bytes: &[u8]) -> Option<String> {
    Some(format!("data:image/{};base64,{}", picture_kind(bytes)?, BASE64_STANDARD.encode(bytes)))
}

/// By content, since a picture saved from a chat often has the wrong extension.
fn picture_kind(bytes: &[u8]) -> Option<&'static str> {
    match bytes {
        [0x89, b'P', b'N', b'G', ..] => Some("png"),
        [0xff, 0xd8, 0xff, ..] => Some("jpeg"),
        [b'G', b'I', b'F', b'8', ..] => Some("gif"),
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some("webp"),
        _ => is_svg(bytes).then_some("svg+xml"),
    }
}

fn is_svg(bytes: &[u8]) -> bool {
    use quick_xml::events::Event;
    let mut reader = quick_xml::Reader::from_reader(bytes);
    loop {
        match reader.read_event() {
            Ok(Event::Start(root) | Event::Empty(root)) => {
                return root.local_name().as_ref() == "svg";
            }
            Ok(Event::Eof) | Err(_) => return false,
            Ok(_) => {}
        }
    }
}

//! Every file of the corpus survives being written and read again.

use super::*;
use crate::corpus;

#[test]
#[ignore = "needs TOGUZ_CORPUS"]
fn corpus_files_survive_writing() {
    for folder in ["swiss", "swiss-large", "tiebreaks", "real-trf"] {
        for path in corpus::files(folder, ".trf") {
            assert_survives_writing(&file(&std::fs::read_to_string(path).unwrap()));
        }
    }
}

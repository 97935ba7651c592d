//! From bytes to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, EUC_KR, Encoding, GBK, SHIFT_JIS, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::clean::{ELLIPSIS, Place, plain};
use super::{Fault, MAX_BYTES};

/// How much of a file is looked at to guess its encoding.
const SAMPLE_BYTES: usize = 1 << 14;

pub(super) struct Decoded<'a> {
    pub text: Cow<'a, str>,
    /// The name of the encoding, if it had to be guessed.
    pub legacy_encoding: Option<&'static str>,
}

pub(super) fn too_large() -> Fault {
    let cause = format!(
        "the file is larger than the limit of {} MiB",
        MAX_BYTES >> 20
    );
    Fault::new(Place::START, cause)
}

pub(super) fn decode(bytes: &[u8]) -> Result<Decoded<'_>, Fault> {
    if bytes.len() > MAX_BYTES {
        return Err(too_large());
    }
    let mut legacy_encoding = None;
    let text = if let Some((encoding, mark)) = Encoding::for_bom(bytes) {
        encoding.decode_without_bom_handling(&bytes[mark..]).0
    } else if let Some(encoding) = unmarked_utf16(sample(bytes)) {
        encoding.decode_without_bom_handling(bytes).0
    } else if let Ok(text) = str::from_utf8(bytes) {
        text.into()
    } else {
        let encoding = guess_legacy(bytes);
        legacy_encoding = Some(encoding.name());
        encoding.decode_without_bom_handling(bytes).0
    };
    if sample(text.as_bytes()).contains(&0) {
        return Err(Fault::new(Place::START, "this is not a text file"));
    }
    Ok(Decoded {
        text,
        legacy_encoding,
    })
}

fn sample(bytes: &[u8]) -> &[u8] {
    &bytes[..bytes.len().min(SAMPLE_BYTES)]
}

/// In UTF-16, every other byte of ASCII text is zero.
fn unmarked_utf16(sample: &[u8]) -> Option<&'static Encoding> {
    memchr::memchr(0, sample)?;
    let zeros = |parity| {
        let pairs = sample.chunks_exact(2);
        pairs.filter(|pair| pair[parity] == 0).count()
    };
    let (even, odd) = (zeros(0), zeros(1));
    (even.abs_diff(odd) > sample.len() / 16).then_some(if odd > even { UTF_16LE } else { UTF_16BE })
}

fn guess_legacy(bytes: &[u8]) -> &'static Encoding {
    // ASCII says nothing about the encoding, so the sample begins just before the first other byte.
    let rest = &bytes[Encoding::ascii_valid_up_to(bytes).saturating_sub(16)..];
    let sample = sample(rest);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == rest.len());
    let likeliest = detector.guess(None, Utf8Detection::Deny);

    // A lone ellipsis is too little for statistics, but makes sense in the right encoding only.
    let gives_only_tiles = |encoding: &&'static Encoding| {
        let (text, _) = encoding.decode_without_bom_handling(sample);
        let mut symbols = text.chars().map(plain);
        if sample.len() < rest.len() {
            symbols.next_back();
        }
        symbols.all(|symbol| symbol.is_ascii() || [ELLIPSIS, '█'].contains(&symbol))
    };
    [likeliest, WINDOWS_1252, GBK, SHIFT_JIS, BIG5, EUC_KR]
        .into_iter()
        .find(gives_only_tiles)
        .unwrap_or(likeliest)
}

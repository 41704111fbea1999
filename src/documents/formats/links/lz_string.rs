//! Pieroxy's LZ-String in base 64. The crates for it cannot stop at a size, and a 64 KiB link can
//! unpack to a gigabyte.

use std::collections::HashMap;
use std::ops::Range;

use crate::Error;
use crate::documents::formats::Limit;

/// The codes below this bring a new character of 8 or 16 bits, or end the text. The others name a phrase.
const FIRST_PHRASE: usize = 3;
const END: usize = 2;

/// `None` if the text is damaged.
pub(crate) fn unpack(packed: &str) -> Result<Option<String>, Error> {
    let Some(sextets) = packed.trim_end_matches('=').bytes().map(sextet).collect::<Option<Vec<u8>>>() else {
        return Ok(None);
    };
    let mut bits = sextets.iter().flat_map(|sextet| (0..6).rev().map(move |place| usize::from(sextet >> place & 1)));
    let mut take = |count: u32| (0..count).map(|place| Some(bits.next()? << place)).sum::<Option<usize>>();
    let mut text: Vec<u16> = Vec::new();
    // Each phrase is a stretch of the text so far.
    let mut phrases: Vec<Range<usize>> = Vec::new();
    let mut previous: Option<Range<usize>> = None;
    while text.len() <= Limit::Entry.most() {
        let start = text.len();
        let Some(code) = take((FIRST_PHRASE + phrases.len()).ilog2() + 1) else { return Ok(None) };
        // The newest phrase is the one before and the first character of this one, which it may itself supply.
        let newest = previous.map(|phrase| phrase.start..phrase.end + 1);
        if code == END {
            return Ok(Some(String::from_utf16_lossy(&text)));
        } else if code < END {
            let Some(unit) = take(8 << code) else { return Ok(None) };
            text.push(unit as u16);
            phrases.push(start..start + 1);
            phrases.extend(newest);
        } else {
            phrases.extend(newest);
            let Some(phrase) = phrases.get(code - FIRST_PHRASE) else { return Ok(None) };
            phrase.clone().for_each(|at| text.push(text[at]));
        }
        previous = Some(start..text.len());
    }
    Err(Limit::Entry.passed())
}

pub(crate) fn pack(text: &str) -> String {
    let units: Vec<u16> = text.encode_utf16().collect();
    let mut codes: HashMap<&[u16], usize> = HashMap::new();
    let mut bits: Vec<bool> = Vec::new();
    let mut put = |value: usize, count: u32| bits.extend((0..count).map(|place| value >> place & 1 != 0));
    let width = |known: usize| (FIRST_PHRASE + known).ilog2() + 1;
    let (mut rest, mut newest) = (&units[..], None);
    while let Some(&unit) = rest.first() {
        let (width, is_new) = (width(codes.len()), !codes.contains_key(&rest[..1]));
        // In the order in which `unpack` learns them.
        for phrase in is_new.then(|| &rest[..1]).into_iter().chain(newest) {
            codes.insert(phrase, FIRST_PHRASE + codes.len());
        }
        let mut length = 1;
        if is_new {
            let code = usize::from(unit > 0xff);
            put(code, width);
            put(unit.into(), 8 << code);
        } else {
            length = (1..=rest.len()).take_while(|&length| codes.contains_key(&rest[..length])).count();
            put(codes[&rest[..length]], width);
        }
        (newest, rest) = (rest.get(..=length), &rest[length..]);
    }
    put(END, width(codes.len()));
    bits.resize((bits.len() + 1).next_multiple_of(24), false);
    let bytes: Vec<u8> = bits.chunks(8).map(|byte| byte.iter().fold(0, |all, &bit| all << 1 | u8::from(bit))).collect();
    data_encoding::BASE64.encode(&bytes)
}

fn sextet(symbol: u8) -> Option<u8> {
    match symbol {
        b'A'..=b'Z' => Some(symbol - b'A'),
        b'a'..=b'z' => Some(symbol - b'a' + 26),
        b'0'..=b'9' => Some(symbol - b'0' + 52),
        // An address may have a space for it.
        b'+' | b' ' => Some(62),
        b'/' | b'-' => Some(63),
        _ => None,
    }
}

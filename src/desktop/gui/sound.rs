//! Synthesised tones. Without an audio device the game is silent and otherwise the same.

use std::f32::consts::TAU;
use std::num::NonZero;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use rodio::DeviceSinkBuilder;
use rodio::buffer::SamplesBuffer;

use crate::desktop::app::Tone;

const RATE: NonZero<u32> = NonZero::new(44_100).unwrap();
/// An open device mixes silence for ever, so it is closed after this much of it.
const LINGER: Duration = Duration::from_secs(3);

/// Opens the device on a thread of its own, at the first tone.
#[derive(Default)]
pub(super) struct Speaker(Option<Sender<Tone>>);

impl Speaker {
    pub(super) fn play(&mut self, tone: Tone) {
        let tones = self.0.get_or_insert_with(|| {
            let (sender, tones) = channel();
            std::thread::spawn(move || serve(&tones));
            sender
        });
        let _ = tones.send(tone);
    }
}

fn serve(tones: &Receiver<Tone>) {
    // Else ALSA fills the terminal with complaints where there is no device.
    #[cfg(target_os = "linux")]
    let _quiet = alsa::Output::local_error_handler();
    while let Ok(first) = tones.recv() {
        let Ok(mut sink) = DeviceSinkBuilder::open_default_sink() else { return };
        sink.log_on_drop(false);
        for tone in burst(first, tones) {
            sink.mixer().add(SamplesBuffer::new(NonZero::<u16>::MIN, RATE, samples(tone)));
        }
    }
}

/// `first`, and the tones that follow it without a long silence. Each comes out before the next is waited for.
fn burst(first: Tone, tones: &Receiver<Tone>) -> impl Iterator<Item = Tone> {
    std::iter::once(first).chain(std::iter::from_fn(|| tones.recv_timeout(LINGER).ok()))
}

/// Each note's start and length in seconds, and its pitch in semitones from the A of 440 Hz.
fn notes(tone: Tone) -> Vec<(f32, f32, f32)> {
    match tone {
        // A pentatonic scale, so that any run of digits is a tune.
        Tone::Entry(digit) => vec![(0.0, 0.14, [-2.0, 0.0, 3.0, 5.0, 7.0, 10.0, 12.0, 15.0, 17.0][digit.index() % 9])],
        Tone::Conflict => vec![(0.0, 0.16, -12.0), (0.09, 0.22, -18.0)],
        Tone::Win => vec![(0.0, 0.4, 3.0), (0.11, 0.4, 7.0), (0.22, 0.4, 10.0), (0.33, 0.7, 15.0)],
    }
}

fn samples(tone: Tone) -> Vec<f32> {
    let (notes, rate) = (notes(tone), RATE.get() as f32);
    let chime = |time: f32, &(start, length, pitch): &(f32, f32, f32)| {
        let age = (time - start).clamp(0.0, length);
        let phase = TAU * 440.0 * (pitch / 12.0).exp2() * age;
        // From and to silence, or it would click.
        let loudness = (age / 0.004).min(1.0) * (1.0 - age / length).powi(3);
        0.16 * loudness * (phase.sin() + 0.2 * (2.0 * phase).sin())
    };
    let end = notes.iter().map(|(start, length, _)| start + length).fold(0.0, f32::max);
    (0..=(end * rate) as usize).map(|index| notes.iter().map(|note| chime(index as f32 / rate, note)).sum()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::board::Digit;

    #[test]
    fn each_tone_is_audible_and_neither_clips_nor_clicks() {
        for tone in [Tone::Entry(Digit::from_index(24)), Tone::Conflict, Tone::Win] {
            let samples = samples(tone);
            let peak = samples.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
            assert!((0.1..0.6).contains(&peak), "{tone:?} peaks at {peak}");
            assert!(samples[0].abs() < 1e-3 && samples[samples.len() - 1].abs() < 1e-3);
        }
    }

    #[test]
    fn a_tone_is_played_without_waiting_for_the_next() {
        let (sender, tones) = channel();
        sender.send(Tone::Conflict).unwrap();
        assert_eq!(burst(Tone::Win, &tones).next(), Some(Tone::Win));
        assert_eq!(tones.try_recv(), Ok(Tone::Conflict));
    }

    #[test]
    fn the_second_digit_sounds_at_440_hertz() {
        let samples = samples(Tone::Entry(Digit::from_index(1)));
        let rises = samples[..4410].windows(2).filter(|pair| pair[0] <= 0.0 && pair[1] > 0.0).count();
        assert_eq!(rises, 44);
    }
}

//! Synthesised tones. Without an audio device the game is silent and otherwise the same.

use std::f32::consts::TAU;
use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::Duration;

use rodio::buffer::SamplesBuffer;
use rodio::cpal::traits::{DeviceTrait, HostTrait};
use rodio::{DeviceSinkBuilder, MixerDeviceSink, cpal};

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
            std::thread::spawn(move || serve(&tones, Device::open));
            sender
        });
        let _ = tones.send(tone);
    }
}

/// Each tone that finds no working device tries to open one, so sound comes back as soon as a device does.
fn serve<O: AudioOutput>(tones: &Receiver<Tone>, open: impl Fn() -> Option<O>) {
    let mut output: Option<O> = None;
    loop {
        let next = if output.is_some() { tones.recv_timeout(LINGER) } else { tones.recv().map_err(Into::into) };
        match next {
            Ok(tone) => {
                output = output.filter(|output| !output.is_lost()).or_else(&open);
                match &output {
                    Some(output) => output.play(tone),
                    // Those that came during a slow failure would sound late.
                    None => tones.try_iter().for_each(drop),
                }
            }
            Err(RecvTimeoutError::Timeout) => output = None,
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

trait AudioOutput {
    fn play(&self, tone: Tone);
    fn is_lost(&self) -> bool;
}

struct Device {
    sink: MixerDeviceSink,
    lost: Arc<AtomicBool>,
}

impl Device {
    /// The default one, or else any that works.
    fn open() -> Option<Self> {
        // Else ALSA fills the terminal with complaints where there is no device.
        #[cfg(target_os = "linux")]
        let _quiet = alsa::Output::local_error_handler();
        let (host, lost) = (cpal::default_host(), Arc::new(AtomicBool::new(false)));
        let flag = Arc::clone(&lost);
        let on_error = move |error: cpal::Error| {
            if error.kind() != cpal::ErrorKind::Xrun {
                flag.store(true, Ordering::Relaxed);
                // A broken stream is tried again as soon as this returns, which would keep a core busy.
                std::thread::sleep(Duration::from_millis(100));
            }
        };
        let open = |device| {
            let builder = DeviceSinkBuilder::from_device(device).ok()?;
            builder.with_error_callback(on_error.clone()).open_sink_or_fallback().ok()
        };
        let is_real = |device: &cpal::Device| {
            device.description().is_ok_and(|description| description.driver().is_some_and(|driver| driver != "null"))
        };
        let others = || host.output_devices().ok()?.filter(is_real).find_map(open);
        let mut sink = host.default_output_device().and_then(open).or_else(others)?;
        sink.log_on_drop(false);
        Some(Self { sink, lost })
    }
}

impl AudioOutput for Device {
    fn play(&self, tone: Tone) {
        self.sink.mixer().add(SamplesBuffer::new(NonZero::<u16>::MIN, RATE, samples(tone)));
    }

    fn is_lost(&self) -> bool {
        self.lost.load(Ordering::Relaxed)
    }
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

    /// Tells what it plays, and is lost after a conflict's tone.
    struct Fragile {
        heard: Sender<Option<Tone>>,
        lost: std::cell::Cell<bool>,
    }

    impl AudioOutput for Fragile {
        fn play(&self, tone: Tone) {
            self.lost.set(tone == Tone::Conflict);
            self.heard.send(Some(tone)).unwrap();
        }

        fn is_lost(&self) -> bool {
            self.lost.get()
        }
    }

    #[test]
    fn each_tone_is_played_at_once_and_a_lost_device_is_opened_again() {
        let ((sender, tones), (heard, hearing)) = (channel(), channel());
        let open = move || {
            heard.send(None).unwrap();
            Some(Fragile { heard: heard.clone(), lost: false.into() })
        };
        std::thread::spawn(move || serve(&tones, open));
        for tone in [Tone::Conflict, Tone::Win] {
            sender.send(tone).unwrap();
            // An opening, then the tone, before any other is sent.
            assert_eq!(hearing.iter().take(2).collect::<Vec<_>>(), [None, Some(tone)]);
        }
    }

    #[test]
    fn the_second_digit_sounds_at_440_hertz() {
        let samples = samples(Tone::Entry(Digit::from_index(1)));
        let rises = samples[..4410].windows(2).filter(|pair| pair[0] <= 0.0 && pair[1] > 0.0).count();
        assert_eq!(rises, 44);
    }
}

//! The file's frame: a header, numbered objects in any order, and the table of where each begins.
//!
//! pdf-writer spells the objects. Its own frame would hold the whole file until the end.

use pdf_writer::{Chunk, Filter, Ref, Settings, Stream};

/// The comment of high bytes tells programs that the file is binary.
const HEADER: &[u8] = b"%PDF-1.7\n%\x80\x80\x80\x80\n";

pub(super) struct Objects {
    /// Not drained yet.
    bytes: Vec<u8>,
    drained: usize,
    /// Of object 1 first.
    offsets: Vec<usize>,
}

impl Objects {
    pub(super) fn new() -> Self {
        Self { bytes: HEADER.to_vec(), drained: 0, offsets: Vec::new() }
    }

    /// A number for an object that [`Self::put`] has to write later.
    pub(super) fn reserve(&mut self) -> Ref {
        self.offsets.push(0);
        Ref::new(self.offsets.len() as i32)
    }

    pub(super) fn put(&mut self, id: Ref, write: impl FnOnce(&mut Chunk, Ref)) {
        let mut chunk = Chunk::with_settings(Settings { pretty: false });
        write(&mut chunk, id);
        self.offsets[id.get() as usize - 1] = self.drained + self.bytes.len();
        self.bytes.extend_from_slice(chunk.as_bytes());
    }

    pub(super) fn add(&mut self, write: impl FnOnce(&mut Chunk, Ref)) -> Ref {
        let id = self.reserve();
        self.put(id, write);
        id
    }

    /// Compresses `data`. `describe` may add to the stream's dictionary.
    pub(super) fn add_stream(&mut self, data: &[u8], describe: impl FnOnce(&mut Stream)) -> Ref {
        let packed = miniz_oxide::deflate::compress_to_vec_zlib(data, 3);
        self.add(|chunk, id| describe(chunk.stream(id, &packed).filter(Filter::FlateDecode)))
    }

    pub(super) fn drain(&mut self) -> Vec<u8> {
        self.drained += self.bytes.len();
        std::mem::take(&mut self.bytes)
    }

    pub(super) fn finish(mut self, catalog: Ref, info: Ref) -> Vec<u8> {
        let (table, size) = (self.drained + self.bytes.len(), self.offsets.len() + 1);
        let mut push = |text: String| self.bytes.extend_from_slice(text.as_bytes());
        push(format!("xref\n0 {size}\n0000000000 65535 f\r\n"));
        self.offsets.iter().for_each(|offset| push(format!("{offset:010} 00000 n\r\n")));
        let (catalog, info) = (catalog.get(), info.get());
        push(format!("trailer\n<</Size {size}/Root {catalog} 0 R/Info {info} 0 R>>\nstartxref\n{table}\n%%EOF\n"));
        self.bytes
    }
}

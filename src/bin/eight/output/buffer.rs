//! An output buffer that lines are formatted into directly. Only flushing can fail.

use eight_tablebase::Notation;
use std::io::{self, ErrorKind, Write};
use std::{error, fmt, mem};

const FLUSH_THRESHOLD_BYTES: usize = 128 * 1024;

/// Space for one solution and its newline, in any notation.
pub type LineBuffer = [u8; Notation::BUFFER_LEN];

#[derive(Debug)]
pub struct WriteError {
    pub source: io::Error,
}

impl fmt::Display for WriteError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "cannot write the output: {}", self.source)
    }
}

impl error::Error for WriteError {}

pub struct OutputBuffer {
    /// Grows on demand, because page faults dominate a short run. Bytes beyond `len` are unspecified.
    bytes: Vec<u8>,
    len: usize,
    writer: Box<dyn Write>,
    is_closed: bool,
}

impl OutputBuffer {
    pub fn new(writer: impl Write + 'static) -> OutputBuffer {
        OutputBuffer { bytes: Vec::new(), len: 0, writer: Box::new(writer), is_closed: false }
    }

    pub fn stdout() -> OutputBuffer {
        OutputBuffer::new(io::stdout())
    }

    /// True after a write fails with `BrokenPipe`. A loop that produces output should then stop.
    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    /// Writes the buffered bytes. `BrokenPipe` is not an error; see [`OutputBuffer::is_closed`].
    pub fn flush(&mut self) -> Result<(), WriteError> {
        let len = mem::take(&mut self.len);
        if len == 0 {
            return Ok(());
        }
        match self.writer.write_all(&self.bytes[..len]).and_then(|()| self.writer.flush()) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => {
                self.is_closed = true;
                Ok(())
            }
            result => result.map_err(|source| WriteError { source }),
        }
    }

    /// Bounds the buffer's size. Call it between units of work.
    #[inline]
    pub fn flush_if_full(&mut self) -> Result<(), WriteError> {
        if self.len >= FLUSH_THRESHOLD_BYTES { self.flush() } else { Ok(()) }
    }

    #[inline(always)]
    pub fn push(&mut self, bytes: &[u8]) {
        copy_bytes(bytes, &mut self.reserve(bytes.len())[..bytes.len()]);
        self.len += bytes.len();
    }

    #[inline]
    pub fn push_integer(&mut self, integer: impl itoa::Integer) {
        self.push(itoa::Buffer::new().format(integer).as_bytes());
    }

    /// Appends one line per item. `format_line` fills a prefix of its buffer and returns the length.
    #[inline(always)]
    pub fn push_lines<T>(
        &mut self,
        items: impl ExactSizeIterator<Item = T>,
        mut format_line: impl FnMut(T, &mut LineBuffer) -> usize,
    ) {
        let mut spare = self.reserve(items.len() * size_of::<LineBuffer>());
        for item in items {
            let len = format_line(item, spare.first_chunk_mut().expect("the space is reserved"));
            spare = &mut spare[len..];
        }
        let spare_len = spare.len();
        self.len = self.bytes.len() - spare_len;
    }

    /// Makes `write!` return `()`, since appending to the buffer cannot fail.
    pub fn write_fmt(&mut self, arguments: fmt::Arguments<'_>) {
        _ = Write::write_fmt(self, arguments);
    }

    /// Returns the unused part of the buffer, which is at least `additional` bytes long.
    #[inline(always)]
    fn reserve(&mut self, additional: usize) -> &mut [u8] {
        if self.bytes.len() - self.len < additional {
            self.grow(additional);
        }
        &mut self.bytes[self.len..]
    }

    #[cold]
    fn grow(&mut self, additional: usize) {
        self.bytes.resize(2 * self.len + additional, 0);
    }
}

/// Copies between slices of equal length. musl's `memcpy` is slow to start, so there a short slice takes
/// two copies of a fixed size instead.
#[inline(always)]
fn copy_bytes(source: &[u8], target: &mut [u8]) {
    if !cfg!(target_env = "musl") {
        return target.copy_from_slice(source);
    }
    match source.len() {
        1 => copy_both_ends::<1>(source, target),
        2..4 => copy_both_ends::<2>(source, target),
        4..8 => copy_both_ends::<4>(source, target),
        8..16 => copy_both_ends::<8>(source, target),
        16..32 => copy_both_ends::<16>(source, target),
        _ => target.copy_from_slice(source),
    }
}

/// Copies the first and the last `LEN` bytes, which may overlap.
#[inline(always)]
fn copy_both_ends<const LEN: usize>(source: &[u8], target: &mut [u8]) {
    if let (Some(from), Some(to)) = (source.first_chunk::<LEN>(), target.first_chunk_mut()) {
        *to = *from;
    }
    if let (Some(from), Some(to)) = (source.last_chunk::<LEN>(), target.last_chunk_mut()) {
        *to = *from;
    }
}

/// Preserves the results that precede a fatal error.
impl Drop for OutputBuffer {
    fn drop(&mut self) {
        _ = OutputBuffer::flush(self);
    }
}

/// Lets serialisers append to the buffer. No method fails or reaches the underlying writer.
impl Write for OutputBuffer {
    #[inline(always)]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.push(bytes);
        Ok(bytes.len())
    }

    #[inline(always)]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.push(bytes);
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

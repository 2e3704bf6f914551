//! Opens the path of `--output` so that a failed or interrupted write loses no data.

use atomic_write_file::AtomicWriteFile;
use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::{Path, PathBuf};

/// Linux's limit on the length of a chain of symbolic links.
const MAX_SYMLINK_COUNT: usize = 40;

pub enum Destination {
    Stdout,
    /// A device, a pipe or an inherited file descriptor, which must be written and not replaced.
    Stream(File),
    /// A temporary file that replaces the regular file at `target` on commit.
    Replacement {
        file: AtomicWriteFile,
        target: PathBuf,
    },
}

impl Destination {
    /// Opens `path` without modifying any existing file.
    pub fn open(path: &Path) -> io::Result<Destination> {
        let metadata = match fs::metadata(path) {
            Ok(metadata) => metadata,
            Err(error) if error.kind() == ErrorKind::NotFound => {
                return Destination::open_replacement(resolve_symlinks(path)?);
            }
            Err(error) => return Err(error),
        };
        if is_stdout(&metadata) {
            return Ok(Destination::Stdout);
        }
        // Root may open a read-only file for writing, so test the permission bits as well.
        if metadata.is_file() && metadata.permissions().readonly() {
            return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
        }
        // A rename needs no permission on the file, so this also checks that the user may write it.
        let file = File::options().append(true).open(path)?;
        let target = resolve_symlinks(path)?;
        if metadata.is_file() && !is_file_descriptor(&target) {
            Destination::open_replacement(target)
        } else {
            Ok(Destination::Stream(file))
        }
    }

    fn open_replacement(target: PathBuf) -> io::Result<Destination> {
        // `AtomicWriteFile` ignores a trailing `/` or `/.`, and would create a regular file there.
        let file_name = target.file_name().unwrap_or_default().as_encoded_bytes();
        if !target.as_os_str().as_encoded_bytes().ends_with(file_name) {
            return Err(io::Error::new(ErrorKind::IsADirectory, "the path names a directory"));
        }
        Ok(Destination::Replacement { file: AtomicWriteFile::open(&target)?, target })
    }

    pub fn is_terminal(&self) -> bool {
        match self {
            Destination::Stdout => io::stdout().is_terminal(),
            Destination::Stream(file) => file.is_terminal(),
            Destination::Replacement { .. } => false,
        }
    }

    /// Returns whether [`Destination::commit`] would replace the existing file at `path`.
    pub fn replaces(&self, path: &Path) -> bool {
        let Destination::Replacement { target, .. } = self else { return false };
        match (fs::canonicalize(target), fs::canonicalize(path)) {
            (Ok(target), Ok(path)) => target == path,
            _ => false,
        }
    }

    pub fn create_writer(&self) -> io::Result<Box<dyn Write>> {
        Ok(match self {
            Destination::Stdout => Box::new(io::stdout()),
            Destination::Stream(file) => Box::new(file.try_clone()?),
            Destination::Replacement { file, .. } => Box::new(file.try_clone()?),
        })
    }

    /// Syncs the temporary file, if any, and renames it. Dropping `self` discards that file instead.
    pub fn commit(self) -> io::Result<()> {
        match self {
            Destination::Stdout | Destination::Stream(_) => Ok(()),
            Destination::Replacement { file, .. } => file.commit(),
        }
    }
}

/// Follows the symbolic links in the last component of `path`, stopping at a file descriptor.
///
/// `AtomicWriteFile` would replace the link itself, and `fs::canonicalize` rejects a dangling link.
fn resolve_symlinks(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_path_buf();
    for _ in 0..=MAX_SYMLINK_COUNT {
        if !path.is_symlink() || is_file_descriptor(&path) {
            return Ok(path);
        }
        // A relative target is relative to the link's directory. An absolute one replaces the path.
        let target = fs::read_link(&path)?;
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("too many levels of symbolic links"))
}

/// Returns whether `path` is an entry of `/dev/fd`, which on Linux is a link to `/proc/PID/fd`.
fn is_file_descriptor(path: &Path) -> bool {
    let Some(Ok(directory)) = path.parent().map(fs::canonicalize) else { return false };
    directory == Path::new("/dev/fd")
        || (directory.starts_with("/proc") && directory.ends_with("fd"))
}

#[cfg(unix)]
fn is_stdout(metadata: &Metadata) -> bool {
    use std::os::{fd::AsFd, unix::fs::MetadataExt};

    let stdout = io::stdout().as_fd().try_clone_to_owned().map(File::from);
    let Ok(stdout) = stdout.and_then(|file| file.metadata()) else { return false };
    stdout.dev() == metadata.dev() && stdout.ino() == metadata.ino()
}

/// Other platforms have no path that is an alias of stdout.
#[cfg(not(unix))]
fn is_stdout(_: &Metadata) -> bool {
    false
}

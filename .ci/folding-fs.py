"""Shows a folder as macOS would: names keep their spelling, and match in any case or Unicode form.

Usage: folding-fs.py <folder> <mount point>
"""
import os
import sys
import unicodedata

from fusepy import FUSE, Operations

STAT = "st_mode st_ino st_nlink st_uid st_gid st_size st_blocks".split()
STATVFS = "f_bsize f_frsize f_blocks f_bfree f_bavail f_files f_ffree f_namemax".split()


def as_bytes(text):
    return text.encode("latin-1")


def folded(name):
    return unicodedata.normalize("NFD", name.decode("utf-8", "surrogateescape")).casefold()


class Folding(Operations):
    use_ns = True
    getxattr = listxattr = ioctl = access = flush = None

    def __init__(self, root):
        self.root = os.fsencode(os.path.realpath(root))

    def real(self, path):
        return self.find(self.root + as_bytes(path))

    def find(self, path):
        if os.path.lexists(path):
            return path
        folder, name = os.path.split(path)
        folder, wanted = self.find(folder), folded(name)
        return os.path.join(folder, next((each for each in os.listdir(folder) if folded(each) == wanted), name))

    def getattr(self, path, fh=None):
        stats = os.fstat(fh) if path is None else os.lstat(self.real(path))
        times = {f"st_{which}time": getattr(stats, f"st_{which}time_ns") for which in "amc"}
        return {name: getattr(stats, name) for name in STAT} | times

    def statfs(self, path):
        stats = os.statvfs(self.root)
        return {name: getattr(stats, name) for name in STATVFS}

    def readdir(self, path, fh):
        return [".", "..", *(name.decode("latin-1") for name in os.listdir(self.real(path)))]

    def rename(self, old, new):
        source, target = self.real(old), self.real(new)
        os.rename(source, target)
        os.rename(target, os.path.join(os.path.dirname(target), os.path.basename(as_bytes(new))))

    def readlink(self, path):
        return os.readlink(self.real(path)).decode("latin-1")

    def symlink(self, path, target):
        os.symlink(as_bytes(target), self.real(path))

    def link(self, path, target):
        os.link(self.real(target), self.real(path))

    def mkdir(self, path, mode):
        os.mkdir(self.real(path), mode)

    def rmdir(self, path):
        os.rmdir(self.real(path))

    def unlink(self, path):
        os.unlink(self.real(path))

    def chmod(self, path, mode):
        os.chmod(self.real(path), mode)

    def chown(self, path, uid, gid):
        os.lchown(self.real(path), uid, gid)

    def utimens(self, path, times=None):
        os.utime(self.real(path), **({"ns": times} if times else {}), follow_symlinks=False)

    def truncate(self, path, length, fh=None):
        os.truncate(self.real(path) if fh is None else fh, length)

    def open(self, path, flags):
        return os.open(self.real(path), flags)

    def create(self, path, mode, fi=None):
        return os.open(self.real(path), os.O_RDWR | os.O_CREAT, mode)

    def read(self, path, size, offset, fh):
        return os.pread(fh, size, offset)

    def write(self, path, data, offset, fh):
        return os.pwrite(fh, data, offset)

    def release(self, path, fh):
        os.close(fh)


os.umask(0)
# The kernel takes two spellings for two files, so it must remember neither.
FUSE(Folding(sys.argv[1]), sys.argv[2], encoding="latin-1", nothreads=True, use_ino=True,
     allow_other=True, default_permissions=True, attr_timeout=0, entry_timeout=0, negative_timeout=0)

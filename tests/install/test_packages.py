"""make install, the .deb and the source archive each give a program that does its jobs from anywhere."""
import json
import os
import shutil
from pathlib import Path
from typing import Any

from installed import BUILD, PUZZLE, ROOT, SOLUTION, VERSION, Case, files_under, prefix, run

NOBODY = 65534


class Packages(Case):
    def check_jobs(self, root: Path, has_page: bool = True) -> None:
        link = self.folder / "link"
        link.symlink_to(root / "bin/nonet")
        for program in root / "bin/nonet", link:
            def nonet(*arguments: object, status: int = 0) -> str:
                return run(program, *arguments, cwd=self.folder, status=status, env={"HOME": str(self.folder)})

            self.assertRegex(nonet("--version"), f"^nonet {VERSION}\n")
            for arguments in ([PUZZLE], ["--method=ilp", PUZZLE], ["--method=sat", PUZZLE],
                              ["--quiet", f"{root}/share/doc/nonet/examples/photo.jpg"]):
                self.assertEqual(nonet("solve", *arguments), SOLUTION + "\n")
            nonet("print", PUZZLE, "--title", "Installed", "-o", "book.pdf")
            self.assertIn("Installed", run("pdftotext", self.folder / "book.pdf", "-"))
            for command in "web", "replay":
                said = nonet(command, PUZZLE, "-o", f"{command}.html", status=0 if has_page else 4)
                if has_page:
                    self.assertIn(PUZZLE, (self.folder / f"{command}.html").read_text())
                else:
                    self.assertIn("make web", said)
        programs = [root / "bin/nonet", *root.glob("libexec/nonet/nonet-*")]
        self.assertEqual(len(programs), 1 + len(list(ROOT.glob("helpers/*/CMakeLists.txt"))))
        self.assertNotRegex(run("objdump", "-p", *programs), "R(UN)?PATH|NEEDED +libnonet")

    def test_an_installation_works_after_a_move(self) -> None:
        self.check_jobs(prefix())
        for path in files_under(prefix()):
            if path.suffix in (".pc", ".cmake"):
                self.assertNotRegex(path.read_text(), f"/opt/nonet|{ROOT}")

    def test_uninstalling_removes_only_what_is_ours(self) -> None:
        make = ("make", "-C", ROOT, f"BUILD={BUILD}", f"DESTDIR={self.folder}/a stage", "PREFIX=/a prefix/")
        root = self.folder / "a stage/a prefix"
        run(*make, "install")
        others = [root / "bin/other", root / "share/doc/nonet/my-notes"]
        for path in others:
            path.touch()
        run(*make, "uninstall")
        self.assertEqual(files_under(self.folder), others)
        self.assertEqual(list(root.rglob("nonet")), [root / "share/doc/nonet"])

    def test_the_deb(self) -> None:
        [deb] = BUILD.glob(f"nonet_{VERSION}_*.deb")
        for package in ("fonts-inter", "libc6", "libcairo2", "libcurl", "libglpk", "libgdk-pixbuf", "libpango",
                        "libpoppler"):
            self.assertIn(package, run("dpkg-deb", "--field", deb, "Depends"))
        self.assertIn("libheif-plugin-libde265", run("dpkg-deb", "--field", deb, "Recommends"))
        run("lintian", "--fail-on", "error,warning", deb, env={"HOME": str(self.folder)})
        run("dpkg-deb", "--extract", deb, self.folder / "root")
        self.check_jobs(self.folder / "root/usr")
        self.assertTrue((self.folder / "root/usr/share/zsh/vendor-completions/_nonet").exists())

    def test_the_archive_as_a_packager_without_node_builds_it(self) -> None:
        run("tar", "-xf", BUILD / f"nonet-{VERSION}.tar.gz", "-C", self.folder)
        source, stubs = self.folder / f"nonet-{VERSION}", self.folder / "stubs"
        stubs.mkdir()
        for name in "node", "npm":
            (stubs / name).symlink_to("/bin/false")
        how: dict[str, Any] = {"cwd": source, "env": {"PATH": f"{stubs}:{os.environ['PATH']}"}}
        # As root, this is `make && sudo make install`.
        builder: dict[str, Any] = {} if os.geteuid() else {"user": NOBODY, "group": NOBODY, "extra_groups": []}
        if builder:
            run("chown", "-R", f"{NOBODY}:{NOBODY}", self.folder)
        run("make", "CPPFLAGS=-D_FILE_OFFSET_BITS=64", "CFLAGS=-O0", "LDFLAGS=-Wl,-z,now", **how, **builder)
        said = run("make", "install", f"PREFIX={self.folder}/prefix", **how)
        self.assertNotRegex(said, "Building|Linking")
        self.assertRegex(said, "Left out: the page .* 'make web'")
        self.assertEqual({path.lstat().st_uid for path in source.rglob("*")}, {source.stat().st_uid})

        for entry in json.loads((source / "build/compile_commands.json").read_text()):
            self.assertIn("-D_FILE_OFFSET_BITS=64", entry["command"])
            if entry["file"].endswith(".c"):
                self.assertRegex(entry["command"], " -O0 (?!.*-O3)")
        for binary in self.folder / "prefix/bin/nonet", next(self.folder.glob("prefix/lib*/libnonet.so")):
            self.assertIn("BIND_NOW", run("readelf", "--dynamic", binary))
        shutil.rmtree(source)
        self.check_jobs(self.folder / "prefix", has_page=False)

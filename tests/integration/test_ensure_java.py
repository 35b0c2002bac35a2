"""scripts/ensure-java.sh, with stubs in place of Java and the package managers."""

import shutil
import subprocess

from tests.helpers.project import ROOT


def run_ensure_java(directory, **stubs):
    """Run the script in `directory` with only basic utilities and `stubs` on the PATH.

    `stubs` maps a program's name, with `_` for `-`, to its shell code.
    """
    bin_directory = directory / "bin"
    bin_directory.mkdir()
    for name in ("cat", "env", "mkdir", "chmod"):
        (bin_directory / name).symlink_to(shutil.which(name))
    for name, code in stubs.items():
        path = bin_directory / name.replace("_", "-")
        path.write_text(f"#!/bin/sh\n{code}\n")
        path.chmod(0o755)
    return subprocess.run(
        ["/bin/sh", ROOT / "scripts/ensure-java.sh"],
        cwd=directory,
        env={"PATH": str(bin_directory)},
        capture_output=True,
        text=True,
    )


def build_installer_stub(directory):
    """Return shell code that creates an executable `java` in `directory`."""
    return f"mkdir -p {directory}; echo '#!/bin/sh' > {directory}/java; chmod +x {directory}/java"


def test_ensure_java_installs_nothing_if_java_is_on_the_path(tmp_path):
    assert run_ensure_java(tmp_path, java="", id="echo 0", apt_get="mkdir called").returncode == 0
    assert not (tmp_path / "called").exists()


def test_ensure_java_uses_apt_as_root(tmp_path):
    result = run_ensure_java(tmp_path, id="echo 0", apt_get=build_installer_stub("bin"))
    assert result.returncode == 0
    assert (tmp_path / "bin/java").exists()


def test_ensure_java_uses_conda_for_other_users(tmp_path):
    conda = build_installer_stub('"$4"/bin')
    result = run_ensure_java(tmp_path, id="echo 7", apt_get="mkdir called", conda=conda)
    assert result.returncode == 0
    assert (tmp_path / ".java/bin/java").exists()
    assert not (tmp_path / "called").exists()


def test_ensure_java_prints_the_install_command_if_there_is_no_package_manager(tmp_path):
    result = run_ensure_java(tmp_path)
    assert result.returncode == 1
    assert "sudo apt-get install default-jre-headless" in result.stderr

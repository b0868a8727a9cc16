package axle;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How a client starts axle. */
public final class Options {
  private final List<String> flags = new ArrayList<>();
  private final Map<String, Path> folders = new HashMap<>();
  private final Map<String, String> env = new HashMap<>();
  private String executable;
  private boolean isPrivate;
  private Path cwd;

  /** Default: {@code AXLE_EXECUTABLE}, else {@code axle} on {@code PATH}. */
  public Options executable(String pathOrName) {
    executable = pathOrName;
    return this;
  }

  /** Own the browsers, which then end with the client, instead of working in the host. */
  public Options privateProcess(boolean value) {
    isPrivate = value;
    return this;
  }

  /** Where profiles, skills and runs are. Default: {@code ~/.axle}. */
  public Options home(Path folder) {
    folders.put("home", folder);
    return this;
  }

  /** Adds folders that tools may read and write. Default: the working directory. */
  public Options fileRoots(Path... roots) {
    for (Path root : roots) {
      flags.add("--file-root=" + root);
    }
    return this;
  }

  public Options downloadDir(Path folder) {
    folders.put("download-dir", folder);
    return this;
  }

  public Options artifactDir(Path folder) {
    folders.put("artifact-dir", folder);
    return this;
  }

  /** Adds flags for {@code axle stdio}, such as {@code "--allow-domain", "example.com"}. */
  public Options args(String... more) {
    flags.addAll(List.of(more));
    return this;
  }

  /** Adds variables to those of this process. A null value removes one. */
  public Options env(Map<String, String> variables) {
    env.putAll(variables);
    return this;
  }

  public Options cwd(Path folder) {
    cwd = folder;
    return this;
  }

  /** Looks for a bare name in the absolute entries of PATH. The system would also look in the working directory. */
  private static String locate(String executable) {
    if (new File(executable).getParent() != null) {
      return executable;
    }
    String name = File.separatorChar == '\\' && !executable.contains(".") ? executable + ".exe" : executable;
    String path = System.getenv("PATH");
    for (String folder : (path == null ? "" : path).split(File.pathSeparator)) {
      File found = new File(folder, name);
      if (new File(folder).isAbsolute() && found.isFile() && found.canExecute()) {
        return found.getPath();
      }
    }
    throw Connection.startFailed(executable, "it is not on PATH");
  }

  ProcessBuilder command() {
    String named = executable == null ? System.getenv("AXLE_EXECUTABLE") : executable;
    List<String> command = new ArrayList<>(List.of(locate(named == null || named.isEmpty() ? "axle" : named), "stdio"));
    if (!isPrivate) {
      command.add("--shared");
    }
    folders.forEach((flag, folder) -> {
      if (folder != null) {
        command.add("--" + flag + "=" + folder);
      }
    });
    command.addAll(flags);
    ProcessBuilder builder = new ProcessBuilder(command).directory(cwd == null ? null : cwd.toFile());
    env.forEach((name, value) -> builder.environment().compute(name, (key, old) -> value));
    return builder;
  }
}

//! A row for each language.

use super::Language;

const LIKE_C: Language = Language {
    endings: &[],
    prose: r#"//.*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'"#,
    driver: "",
    support: &[],
    edits: &[],
    edits_for_driver: &[],
    edits_for_bare: &[],
    repairs: &[],
    repairs_for_driver: &[],
    implied_imports: &[],
    separator: "::",
    calls: ["", ""],
    arguments: ["lists[#][0]", "lists[#]"],
    build: "",
    run: "{{program}}",
    for_contest: "",
    for_memory_checks: "",
    newer: None,
    idle: None,
    heap_is_full: None,
    is_told_its_stack: false,
    stack_is_full: "stack.overflow|SIGSEGV",
    trivial: "",
    toolchain: "",
    version: "",
    novelties: &[],
    dialect: None,
    tidying: &[],
    cause: "",
};

pub(super) static LANGUAGES: [Language; 6] = [PYTHON, CPP, JAVA, RUST, JAVASCRIPT, GO];

const PYTHON: Language = Language {
    endings: &["py"],
    prose: r#"#.*|"""(?s:.*?)"""|'''(?s:.*?)'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#,
    driver: include_str!("../drivers/driver.py"),
    // The copy is in UTF-8, whatever the file was in.
    edits: &[(r"\A((?:.*\n)?)[ \t]*#.*coding[:=].*", "$1")],
    build: "{{python}} -m py_compile solution.py",
    run: "{{python}} -u -X utf8 {{main}}",
    idle: Some("{{python}} -c pass"),
    is_told_its_stack: true,
    stack_is_full: "RecursionError",
    trivial: "print(f'ok')",
    toolchain: "Python 3",
    version: "{{python}} --version",
    novelties: &[
        (&[3, 9], r"'type' object is not subscriptable|(name|attribute) '(cache|lcm)'"),
        (&[3, 10], r"(?m)^\s*match .*:$|for \|: 'type'|(name|attribute) '(pairwise|bit_count)'"),
        (&[3, 12], r"(?m)^\s*(type \i+ =|(def|class) \i+\[)|(name|attribute) '(batched|sumprod)'"),
    ],
    dialect: Some([
        r"\A#!.*python2|@lc app.* lang=python\b",
        concat!(
            r"name '(xrange|raw_input|unicode|unichr|long|basestring|cmp|reduce|imap|izip\w*)'",
            r"|attribute '(iter(items|keys|values)|has_key|maxint)'|module named '(Queue|c?StringIO)'",
            r"|Missing parentheses in call|exception types must be parenthesized|leading zeros in",
            r"|'cmp' is an invalid keyword|'(map|filter|zip|dict_\w+)' object (is not subs|has no)",
            r"|type '(map|filter|zip)' has no len|'(range|dict_\w+)' and '(list|dict_\w+)'",
        ),
        "the file seems to be Python 2, and is run as Python 3",
    ]),
    cause: r"(?m)^([\w.]+(?:Error|Exception|Iteration)\b.*)",
    ..LIKE_C
};

const CPP: Language = Language {
    endings: &["cpp", "cc", "cxx", "c++", "hpp", "h"],
    driver: include_str!("../drivers/driver.cpp"),
    support: &[("standard/bits/stdc++.h", include_str!("../drivers/standard.h"))],
    repairs_for_driver: &[(r#"^[ \t]*#[ \t]*include[ \t]*".*""#, ""), (r"^main\b", "int main")],
    calls: ["std::make_unique<{{owner}}>()->{{name}}"; 2],
    build: "g++ -std=gnu++20 {{newer}} -O2 -fno-optimize-sibling-calls -w -idirafter standard {{contest}} {{checks}} -o {{program}} {{main}}",
    for_contest: "-DONLINE_JUDGE",
    newer: Some(["-std=gnu++2b", "g++ -std=gnu++2b -fsyntax-only -x c++ -"]),
    // On newer Linux kernels, older sanitizers fail now and then in a program that may lie anywhere.
    for_memory_checks: if cfg!(target_os = "linux") {
        "-fsanitize=address,undefined -fno-sanitize-recover=all -g1 -fno-omit-frame-pointer -no-pie"
    } else {
        "-fsanitize=address,undefined -fno-sanitize-recover=all -g1 -fno-omit-frame-pointer"
    },
    trivial: "#include <cstdio>\n#include <span>\nint main() { puts(\"ok\"); fflush(stdout); }\n\
              extern \"C\" const char* __asan_default_options() { return \"detect_leaks=0\"; }",
    toolchain: "g++ for C++20",
    version: "g++ -dumpversion",
    novelties: &[(&[13], r"format: No such file|.format. (is not a member|was not declared)")],
    tidying: &[
        (r"(?s)\n(Address 0x|0x\w+: note|SUMMARY: \w+Sanitizer).*", "\n"),
        (r"(?m)^ +#\d+ 0x\w+ in (.*) (solution\.cpp:\d+).*", "  in $1, $2"),
        (r"(?m)^( +#\d+ 0x.*|=+|AddressSanitizer:DEADLYSIGNAL)\n", ""),
        (
            r"==\d+==(ERROR: )?| on (unknown )?address 0x.*| (at|in) 0x.*|(?:\b| \[)0x\S+ ?| by thread T0",
            "",
        ),
    ],
    cause: r"(AddressSanitizer: .*)|runtime error: (.*)|what\(\): +(.*)|(Assertion .*)",
    ..LIKE_C
};

const JAVA: Language = Language {
    endings: &["java"],
    driver: include_str!("../drivers/driver.java"),
    support: &[("standard/Pair.java", include_str!("../drivers/Pair.java"))],
    edits: &[
        (r"(?m)^[ \t]*package[ \t][^;\n]*;", ""),
        // A public class would have to be in a file of its own name.
        (r"\bpublic([ \t]+((final|abstract)[ \t]+)?(class|interface|enum|record)\b)", "      $1"),
    ],
    edits_for_bare: &[(
        r"^((?:\s|import[^;]*;|//.*|/\*(?s:.*?)\*/)*)((?s:.*))",
        "${1}class JudgeBare { $2\n}",
    )],
    // The project's other packages, which are seldom used.
    repairs_for_driver: &[(r"^import (static [^j]|[^js]|javafx)[^;]*;", "")],
    separator: "$",
    build: "javac -J-XX:-UsePerfData -encoding UTF-8 -nowarn -sourcepath standard -d . solution.java",
    // Reserved pages would make a stack overflow take seconds and a gigabyte. Left to itself, the JVM
    // prints its warnings on standard output.
    run: "java -XX:+UseSerialGC -XX:-UsePerfData -Xms8m -XX:MaxNewSize={{young}}m -Xmx{{heap}}m \
          -Xss{{stack}}k -XX:StackReservedPages=0 \
          -Xlog:disable -Xlog:all=warning:stderr -XX:+DisplayVMOutputToStderr \
          {{contest}} -cp {{folder}} {{entry}}",
    idle: Some("java -XX:+UseSerialGC -XX:-UsePerfData -Xms8m -version"),
    heap_is_full: Some("OutOfMemoryError: Java heap space"),
    is_told_its_stack: true,
    stack_is_full: "StackOverflowError",
    for_contest: "-DONLINE_JUDGE=true",
    trivial: "class Main { public static void main(String[] none) {\n\
              System.out.println(java.util.stream.Stream.of(\"ok\").toList().get(0)); } }",
    toolchain: "a JDK, 16 or later",
    version: "javac -J-XX:-UsePerfData -version",
    novelties: &[(
        &[21],
        r"preview feature|method ((get|add|remove)(First|Last)|reversed)\(.*\s+location: .*(List|Set|Map)|method clamp\(",
    )],
    tidying: &[(
        r"(?m)^\tat (JudgeDriver\.|java\.base/(jdk\.internal|java\.lang)\.reflect\.).*\n",
        "",
    )],
    cause: r#"(?m)^(?:Exception in thread ".*?"|Caused by:) (.*)"#,
    ..LIKE_C
};

const RUST: Language = Language {
    endings: &["rs"],
    driver: include_str!("../drivers/driver.rs.in"),
    edits_for_driver: &[(r"\bfn main\b", "fn own_main")],
    repairs_for_driver: &[(r"^use (super|crate)::[^;]*;", "")],
    calls: ["{{owner}}::{{name}}", "({{owner}} {}).{{name}}"],
    arguments: ["JudgeArgument::from_list(&lists[#])"; 2],
    build: "rustc --edition 2021 -O --cap-lints allow {{newer}} {{contest}} -o {{program}} solution.rs",
    for_contest: "--cfg ONLINE_JUDGE",
    // Or else an endless recursion may become an endless loop.
    newer: Some([
        "-Cllvm-args=-opt-disable=tailcallelim",
        "rustc -Cllvm-args=-opt-disable=tailcallelim --print cfg",
    ]),
    trivial: "fn main() { println!(\"ok\") }",
    toolchain: "rustc",
    version: "rustc --version",
    tidying: &[(r"(?m)^note: run with `RUST_BACKTRACE.*\n|(thread '.*') \(\d+\)", "$1")],
    cause: r"panicked at .*\n(.*)|fatal runtime error: (.*)",
    ..LIKE_C
};

const JAVASCRIPT: Language = Language {
    endings: &["cjs", "js", "mjs"],
    prose: r#"//.*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`[^`]*`"#,
    driver: include_str!("../drivers/driver.js"),
    repairs: &[
        (r"^#!.*", ""),
        (r"^export[ \t]+(default[ \t]+)?", ""),
        (r#"^import (\* as )?(.+) from (["'].+["'])"#, "const $2 = require($3)"),
        (r"(\i) as (\i+ *[,}].* = require\()", "$1: $2"),
    ],
    separator: ".",
    calls: ["({{owner}}.{{name}} ? {{owner}} : new {{owner}}()).{{name}}"; 2],
    build: "node --check solution.cjs",
    run: "node --expose-gc --stack-size={{stack}} --max-old-space-size={{heap}} \
          --max-semi-space-size={{semispace}} {{main}}",
    idle: Some("node -e 0"),
    heap_is_full: Some("JavaScript heap out of memory"),
    is_told_its_stack: true,
    stack_is_full: "Maximum call stack size exceeded",
    trivial: "console.log(globalThis && 'ok')",
    toolchain: "Node.js",
    version: "node --version",
    novelties: &[
        (&[20], r"\.(toSorted|toReversed|toSpliced|findLast(Index)?) is not a function"),
        (&[22], r"\.(groupBy|union|difference|intersection|isSubsetOf) is not a function"),
    ],
    tidying: &[(r"(?m)^( +at .*\b(node:|driver:).*|Node\.js v.*)\n", "")],
    cause: r"(?m)^(\w*Error\b.*)",
    ..LIKE_C
};

const GO: Language = Language {
    endings: &["go"],
    driver: include_str!("../drivers/driver.go"),
    support: &[("memory.go", include_str!("../drivers/memory.go"))],
    edits_for_driver: &[(r"(?m)^(package |//go:build ).*", ""), (r"\bfunc main\b", "func ownMain")],
    implied_imports: &["fmt", "maps", "math", "math/bits", "slices", "sort", "strconv", "strings"],
    calls: ["new({{owner}}).{{name}}"; 2],
    build: "go build {{contest}} -o {{program}} solution.go memory.go",
    for_contest: "-tags ONLINE_JUDGE",
    is_told_its_stack: true,
    stack_is_full: "stack overflow",
    trivial: "package main\nimport \"fmt\"\nfunc main() { fmt.Println(\"ok\") }",
    toolchain: "Go",
    version: "go version",
    novelties: &[
        (&[1, 21], r"undefined: (min|max|clear)\b|package (slices|maps|cmp) is not in"),
        (&[1, 22], r"cannot range over .*\bint(\d*\)| constant)|package math/rand/v2 is not in"),
        (&[1, 23], r"undefined: (slices\.(Sorted|Collect|Values|Backward)|maps\.(Keys|Values))\b"),
    ],
    tidying: &[
        (r"(?m)^main\.main\(\)\n\tdriver.*\n|^goroutine \d.*\n|^\[signal .*\n| (fp=|\+)0x.*", ""),
        (r"(?m)\([^()\n]*0x[^()\n]*\)$", "(...)"),
        (r"\n\t(\S+\.go:\d+)", ", $1"),
    ],
    cause: r"(?m)^(?:panic|fatal error): (.*)",
    ..LIKE_C
};

// Writes logs of 200 MB as NIR_DEBUG=print would, and measures `passlens-cli steps` on them, plain and compressed.
// Usage: log_bench PASSLENS_CLI FOLDER      The logs stay in the folder. It needs xz and gzip.

#include <fmt/format.h>

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <fstream>
#include <random>

namespace {

constexpr std::streamoff logBytes = 200'000'000;
constexpr int repeats = 3;

struct Shape
{
    const char *name;
    int instructions;
    int dumpsOfEachShader;
    int dumpsBetweenRenumberings;
};

constexpr Shape shapes[] = {
    {"small-shaders", 60, 40, 10}, // The most steps.
    {"large-shaders", 2000, 100, 10},
    {"one-shader", 20000, 100'000, 10},
    {"renumbered", 2000, 100, 1}, // Hardly any line repeats.
};

class LogWriter
{
public:
    LogWriter(const std::string &path, const Shape &shape) : m_file(path, std::ios::binary), m_shape(shape) {}

    bool write()
    {
        for (int dump = 0; m_file && m_file.tellp() < logBytes; ++dump) {
            if (dump % m_shape.dumpsOfEachShader == 0)
                startShader();
            if (dump % m_shape.dumpsBetweenRenumberings == 0)
                m_firstNumber = m_random() % 1000;
            for (int i = 0; i < m_shape.instructions / 20; ++i)
                editInstruction(m_random() % m_code.size());
            // As in Mesa's logs, one pass in seven prints.
            for (int i = 0; i < 7; ++i)
                m_file << "nir_opt_something_" << (dump * 7 + i) % 36 << '\n';
            writeDump();
        }
        return bool(m_file.flush());
    }

private:
    struct Instruction
    {
        const char *opcode = nullptr;
        size_t first = 0;
        size_t second = 0;
    };

    void startShader()
    {
        m_hash = m_random();
        m_code.resize(size_t(m_shape.instructions));
        for (size_t i = 0; i < m_code.size(); ++i)
            editInstruction(i);
    }

    void editInstruction(size_t i)
    {
        constexpr const char *opcodes[] = {"fadd", "fmul", "fmax", "iand", "ishl", "flt32!"};
        if (i > 0)
            m_code[i] = {opcodes[m_random() % std::size(opcodes)], m_random() % i, i - 1};
    }

    void writeDump()
    {
        std::string text =
            fmt::format("shader: MESA_SHADER_FRAGMENT\nsource_sha1: {{{:#x}}}\ndecl_function main (0 params)\n\n"
                        "impl main {{\n\tblock block_0:\n\t/* preds: */\n\tvec1 32 ssa_{} = undefined\n",
                        m_hash, m_firstNumber);
        for (size_t i = 1; i < m_code.size(); ++i) {
            fmt::format_to(std::back_inserter(text), "\tvec1 32 ssa_{} = {} ssa_{}, ssa_{}\n", m_firstNumber + i,
                           m_code[i].opcode, m_firstNumber + m_code[i].first, m_firstNumber + m_code[i].second);
        }
        m_file << text << "\t/* succs: block_1 */\n\tblock block_1:\n}\n\n";
    }

    std::ofstream m_file;
    Shape m_shape;
    std::mt19937 m_random{1};
    std::vector<Instruction> m_code;
    size_t m_hash = 0;
    size_t m_firstNumber = 0;
};

struct Cost
{
    double seconds = 0;
    double processorSeconds = 0;
    long megabytes = 0;
    bool succeeded = false;
};

Cost run(std::vector<std::string> words)
{
    std::vector<char *> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string &word) { return word.data(); });
    posix_spawn_file_actions_t quiet;
    posix_spawn_file_actions_init(&quiet);
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO})
        posix_spawn_file_actions_addopen(&quiet, stream, "/dev/null", O_WRONLY, 0);

    const auto start = std::chrono::steady_clock::now();
    pid_t child = 0;
    int status = 1;
    rusage usage{};
    if (posix_spawnp(&child, arguments[0], &quiet, nullptr, arguments.data(), environ) == 0)
        wait4(child, &status, 0, &usage);
    posix_spawn_file_actions_destroy(&quiet);
    const auto seconds = [](timeval time) { return double(time.tv_sec) + double(time.tv_usec) / 1e6; };
    return {std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count(),
            seconds(usage.ru_utime) + seconds(usage.ru_stime), usage.ru_maxrss * 1024 / 1'000'000, status == 0};
}

int fail(const std::string &what)
{
    fmt::print(stderr, "log_bench: {}\n", what);
    return 1;
}

} // namespace

int main(int argc, char **argv)
{
    if (argc != 3)
        return fail("usage: log_bench PASSLENS_CLI FOLDER");
    fmt::print("log\tseconds\tprocessor seconds\tpeak MB\n");
    for (const Shape &shape : shapes) {
        const std::string path = fmt::format("{}/{}.log", argv[2], shape.name);
        if (!LogWriter(path, shape).write())
            return fail("cannot write " + path);
        const bool compresses = &shape == shapes;
        if (compresses && !(run({"xz", "-0", "-kf", path}).succeeded && run({"gzip", "-1", "-kf", path}).succeeded))
            return fail("cannot compress " + path);
        for (const std::string_view suffix : {"", ".xz", ".gz"}) {
            if (!compresses && !suffix.empty())
                continue;
            std::array<Cost, repeats> costs;
            std::ranges::generate(costs, [&] { return run({argv[1], "steps", path + std::string(suffix)}); });
            std::ranges::sort(costs, {}, &Cost::seconds);
            const Cost &median = costs[repeats / 2];
            if (!median.succeeded)
                return fail("steps has failed on " + path);
            fmt::print("{}.log{}\t{:.2f}\t{:.2f}\t{}\n", shape.name, suffix, median.seconds, median.processorSeconds,
                       median.megabytes);
        }
    }
    return 0;
}

#include "core/base/io/ZstdOutput.h"

#include "core/base/io/IoProblems.h"

#include <zstd.h>

namespace redoscope {
namespace {

class ZstdOutput final : public Output {
public:
    ZstdOutput(Output& target, std::string name)
        : m_target(target), m_name(std::move(name)), m_context(ZSTD_createCCtx(), ZSTD_freeCCtx),
          m_buffer(ZSTD_CStreamOutSize(), '\0') {
        if (m_context == nullptr) {
            throw std::bad_alloc();
        }
        ZSTD_CCtx_setParameter(m_context.get(), ZSTD_c_checksumFlag, 1);
    }

    void write(std::string_view text) override { compress(text, ZSTD_e_continue); }
    bool failed() const override { return m_error != nullptr || m_target.failed(); }

    Result<void> finish() override {
        compress({}, ZSTD_e_end);
        return m_error != nullptr ? failure(problems::unwritable, m_name, {m_error}) : m_target.finish();
    }

private:
    void compress(std::string_view text, ZSTD_EndDirective directive) {
        ZSTD_inBuffer input{text.data(), text.size(), 0};
        for (bool done = false; !done && !failed();) {
            ZSTD_outBuffer output{m_buffer.data(), m_buffer.size(), 0};
            const std::size_t pending = ZSTD_compressStream2(m_context.get(), &output, &input, directive);
            m_error = ZSTD_isError(pending) != 0 ? ZSTD_getErrorName(pending) : nullptr;
            m_target.write(std::string_view(m_buffer).substr(0, output.pos));
            done = directive == ZSTD_e_end ? pending == 0 : input.pos == input.size;
        }
    }

    Output& m_target;
    std::string m_name;
    std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> m_context;
    std::string m_buffer;
    const char* m_error = nullptr;
};

} // namespace

std::unique_ptr<Output> zstdOutput(Output& target, std::string name) {
    return std::make_unique<ZstdOutput>(target, std::move(name));
}

} // namespace redoscope

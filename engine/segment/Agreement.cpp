#include "engine/segment/Agreement.h"

#include <vector>

namespace tymbal {

Agreement& Agreement::operator+=(const Agreement& other)
{
    truths += other.truths;
    found += other.found;
    matched += other.matched;
    return *this;
}

Agreement agreementOf(std::span<const FrameRange> found, std::span<const FrameRange> truth, double endShare)
{
    Agreement agreement{truth.size(), found.size()};
    std::vector<bool> taken(found.size());
    for (const FrameRange wanted : truth) {
        const Frame reach = wanted.length() / 3;
        std::size_t i = std::ranges::lower_bound(found, wanted.start - reach, {}, &FrameRange::start) - found.begin();
        for (; i < found.size() && found[i].start <= wanted.start + reach; ++i) {
            if (!taken[i] && std::abs(found[i].end - wanted.end) <= endShare * wanted.length()) {
                taken[i] = true;
                ++agreement.matched;
                break;
            }
        }
    }
    return agreement;
}

} // namespace tymbal

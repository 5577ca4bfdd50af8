#pragma once

#include "core/describe.hpp"

namespace inquest::room {

// What a note becomes when `written`, an edit of `base`, arrives while it holds `stored`. A note that is
// deleted, or was never written, is null.
//
// Objects merge by member, and lists as sets. Where both changed one value, prose keeps the words of both and
// anything else is as `written` has it. Prose is a member named "text" or "label", or a note that is one
// string: other strings are names, which would mean nothing if joined. An edit beats a deletion.
Json merge_note(const Json& base, const Json& stored, const Json& written);

}  // namespace inquest::room

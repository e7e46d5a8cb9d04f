/* Apple's property lists, in XML, read into a tree of JSON nodes. Every plain value is text. */

#pragma once

#include "formats/anim-import.h"
#include "formats/import/anim-tree.h"

/* The dictionary that the import's file holds. @tree keeps the members of each dictionary. */
JsonObject *anim_plist_parse (AnimImport *import, AnimTree *tree, GError **error);

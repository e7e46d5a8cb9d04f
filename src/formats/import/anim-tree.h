/* Reading values out of a tree of JSON nodes that anyone may have written.
 *
 * The first fault is kept in the reader, and every getter then goes on with harmless values, so a
 * caller reads a whole record and checks once. Getters accept a NULL object, and take null for
 * absent. */

#pragma once

#include <json-glib/json-glib.h>
#include <math.h>

#include "core/anim-image.h"

/* As a fallback, makes an absent number a fault. */
#define ANIM_REQUIRED NAN

typedef struct
{
  GError *error;
  char *place;
  GHashTable *members;
} AnimTree;

typedef struct
{
  char *name;
  JsonNode *node;
} AnimTreeMember;

/* Whether @text, the start of a file, can be a JSON object, or a list of them. */
gboolean anim_tree_may_be_json (const char *text);

/* The object that a JSON file holds. Comments are allowed. */
JsonObject *anim_tree_parse_json (GBytes *bytes, GError **error);

/* The value that a JSON file holds. Unless @tree is NULL, it keeps the members of each object. */
JsonNode *anim_tree_parse (AnimTree *tree, GBytes *bytes, GError **error);

/* An object holds only the last of its members that share a name. Call this whenever one is set,
 * and the tree has them all. */
void anim_tree_keep_member (AnimTree *tree, JsonObject *object, const char *name);

/* The AnimTreeMember that were kept for @object, in order; NULL if there are none. */
GArray *anim_tree_get_members (const AnimTree *tree, JsonObject *object);

void anim_tree_clear (AnimTree *tree);

/* Says what is being read, such as “Frame 3”, for the message of a fault. */
void anim_tree_enter (AnimTree *tree, const char *format, ...) G_GNUC_PRINTF (2, 3);
void anim_tree_fault (AnimTree *tree, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Fails with the first fault, if there was one. */
gboolean anim_tree_check (const AnimTree *tree, GError **error);

/* Each is NULL for an absent member, and also a fault for one of another type. */
JsonNode *anim_tree_get (JsonObject *object, const char *key);
JsonObject *anim_tree_get_object (AnimTree *tree, JsonObject *object, const char *key);
JsonArray *anim_tree_get_array (AnimTree *tree, JsonObject *object, const char *key);
const char *anim_tree_get_string (AnimTree *tree, JsonObject *object, const char *key);

/* A number may be written as a string, or as true or false. Integers are within ±2^29. */
double anim_tree_get_number (AnimTree *tree, JsonObject *object, const char *key, double fallback);
int anim_tree_get_int (AnimTree *tree, JsonObject *object, const char *key, double fallback);

/* An object with x, y, w and h, which must be there. */
AnimRect anim_tree_get_rect (AnimTree *tree, JsonObject *object, const char *key);

/* Reads text such as "1, 2" or "{{1,2},{3,4}}". Returns whether @object has @key. */
gboolean anim_tree_get_numbers (
    AnimTree *tree, JsonObject *object, const char *key, int count, double *values);

/* The same for a node that is at hand, and called @what. */
JsonObject *anim_tree_as_object (AnimTree *tree, JsonNode *node, const char *what);
const char *anim_tree_as_string (AnimTree *tree, JsonNode *node, const char *what);
int anim_tree_as_int (AnimTree *tree, JsonNode *node, const char *what, double fallback);
int anim_tree_round (AnimTree *tree, double number, const char *what);

/* Element @index, or NULL past the end, for a NULL @array, and after a fault: a loop's condition.
 */
JsonNode *anim_tree_next (const AnimTree *tree, JsonArray *array, guint index);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AnimTree, anim_tree_clear)

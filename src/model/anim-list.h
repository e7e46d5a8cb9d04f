/* A GListModel of things that are not records, such as an animation's events or the problems.
 *
 * Its items are of a type of their own. Each property follows the list's owner, and notifies only
 * when its value has changed. An item stands for a position, so a row keeps its widgets and the
 * keyboard while the values under it change. Only the items that somebody holds exist, so a list of
 * thousands costs no more than the rows that are shown. */

#pragma once

#include <gio/gio.h>

#define ANIM_TYPE_LIST (anim_list_get_type ())
G_DECLARE_FINAL_TYPE (AnimList, anim_list, ANIM, LIST, GObject)

#define ANIM_LIST_MAX_PROPERTIES 6

/* Describes one kind of list. */
typedef struct
{
  const char *item_type; /* the name of the items' type, such as "AnimEventItem" */
  guint (*count) (gpointer owner);

  /* Sets all of the properties of @item with g_object_set(). */
  void (*fill) (gpointer owner, guint position, GObject *item);

  struct
  {
    const char *name;
    GType type; /* a string, an int or a boolean */
  } properties[ANIM_LIST_MAX_PROPERTIES];
} AnimListSource;

/* The list keeps @source, and a weak reference to @owner, which is a GObject. */
AnimList *anim_list_new (const AnimListSource *source, gpointer owner);

/* Catches up with the owner, which calls this whenever it may have changed. */
void anim_list_update (AnimList *self);

/* Catches up whenever @object emits "changed". Returns @self. */
AnimList *anim_list_follow (AnimList *self, gpointer object);

/* Where @item is in its list; -1 if it has left the list, or is NULL. */
int anim_list_item_get_position (gpointer item);

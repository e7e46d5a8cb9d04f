#include "formats/westwood/ini/anim-ini-roles.h"

#include <glib/gi18n.h>

#include "core/anim-text.h"
#include "formats/westwood/ini/anim-mod-files.h"

static GHashTable *
new_name_set (void)
{
  return g_hash_table_new_full (anim_hash_any_case, anim_equal_any_case, g_free, NULL);
}

static void
add_names (GHashTable *set, const char *list)
{
  g_auto (GStrv) names = g_strsplit (list, ",", -1);

  for (char **name = names; *name != NULL; name++)
    g_hash_table_add (set, g_strdup (g_strstrip (*name)));
}

static const char *
find_image (const AnimIni *rules, const char *name)
{
  const AnimIniSection *section = g_hash_table_lookup (rules->by_name, name);

  for (; section != NULL; section = g_array_index (section->bases, AnimIniBase, 0).section)
    if (section->entries[ANIM_ANIMATION_IMAGE] != NULL)
      return section->entries[ANIM_ANIMATION_IMAGE]->value;
    else if (section->bases == NULL || section->bases->len == 0)
      break;
  return name;
}

static void
take_lists (AnimIniLists *lists, const AnimIni *rules)
{
  for (guint i = 0; i < rules->sections->len; i++)
    {
      const AnimIniSection *section = rules->sections->pdata[i];
      gboolean is_list = g_str_equal (section->name, "Animations");

      for (const AnimIniLine *line = section->first_entry; line != NULL; line = line->next_entry)
        if (is_list)
          g_hash_table_add (lists->animations, g_strdup (line->value));
        else if (g_str_equal (line->name, "Projectile"))
          g_hash_table_add (lists->projectiles, g_strdup (find_image (rules, line->value)));
        else if (g_str_has_prefix (line->name, "TurretAnim"))
          g_hash_table_add (lists->turrets, g_strdup (line->value));
    }
}

/* artmd.ini goes with rulesmd.ini, and so on. A file of any other name takes what there is. */
static const char *
pick_rules (const char *path, char **names)
{
  g_autofree char *art = g_path_get_basename (path);
  g_autofree char *twin =
      g_ascii_strncasecmp (art, "art", 3) == 0 ? g_strconcat ("rules", art + 3, NULL) : NULL;
  const char *name = anim_mod_pick_name (names, twin != NULL ? twin : "rulesmd.ini");

  if (name == NULL && (twin == NULL || g_ascii_strcasecmp (art, "artfs.ini") == 0))
    name = anim_mod_pick_name (names, "rules.ini");
  return name;
}

AnimIniLists *
anim_ini_lists_read (
    const char *path, char **names, gboolean has_ares, GPtrArray *notes, const AnimJob *job)
{
  g_autofree char *folder = g_path_get_dirname (path);
  const char *files[] = { pick_rules (path, names), anim_mod_pick_name (names, "firestrm.ini") };
  AnimIniLists *lists;

  if (files[0] == NULL)
    return NULL;

  lists = g_atomic_rc_box_new (AnimIniLists);
  *lists = (AnimIniLists){ g_filename_display_name (files[0]), new_name_set (), new_name_set (),
                           new_name_set () };
  for (gsize i = 0; i < G_N_ELEMENTS (files) && files[i] != NULL; i++)
    {
      g_autofree char *file = g_build_filename (folder, files[i], NULL);
      g_autoptr (GError) error = NULL;
      g_autoptr (AnimIni) rules = anim_ini_read (file, has_ares, job, &error);

      if (rules != NULL)
        take_lists (lists, rules);
      else
        anim_diagnostics_add (notes, ANIM_SEVERITY_WARNING, "rules-unreadable",
                              _ ("The list of animations could not be read: %s"), error->message);
    }

  if (g_hash_table_size (lists->animations) == 0)
    g_clear_pointer (&lists, anim_ini_lists_unref);
  return lists;
}

static void
clear_lists (gpointer data)
{
  AnimIniLists *lists = data;

  g_free (lists->name);
  g_hash_table_unref (lists->animations);
  g_hash_table_unref (lists->projectiles);
  g_hash_table_unref (lists->turrets);
}

void
anim_ini_lists_unref (AnimIniLists *lists)
{
  g_atomic_rc_box_release_full (lists, clear_lists);
}

gboolean
anim_ini_lists_have (const AnimIniLists *lists, const char *animation)
{
  return lists != NULL && g_hash_table_contains (lists->animations, animation);
}

/* What the sections say of each other. */
typedef struct
{
  GHashTable *spawned;     /* named by Next, ExpireAnim and the like */
  GHashTable *on_building; /* named by ActiveAnim and the like */
  GHashTable *buildings;   /* and their parts */
} Mentions;

static void
collect_mentions (Mentions *mentions, const AnimIniSection *section)
{
  if ((section->traits & ANIM_INI_OF_BUILDING) && !(section->traits & ANIM_INI_OF_LOOP))
    g_hash_table_add (mentions->buildings, g_strdup (section->name));
  for (const AnimIniLine *line = section->first_entry; line != NULL; line = line->next_entry)
    if (line->key->traits & ANIM_INI_NAMES_ANIMATIONS)
      add_names (line->key->traits & ANIM_INI_OF_BUILDING ? mentions->on_building
                                                          : mentions->spawned,
                 line->value);
    else if (line->key->traits & ANIM_INI_NAMES_PART)
      add_names (mentions->buildings, line->value);
}

/* For one that no building names as its animation. The games call those GAPOWR_B and the like. */
static gboolean
is_building_art (const Mentions *mentions, const AnimIniSection *section)
{
  const char *name = section->name, *suffix = name + strcspn (name, "_");
  g_autofree char *stem = g_strndup (name, suffix - name);

  if (!(section->traits & ANIM_INI_OF_BUILDING) &&
      g_hash_table_contains (mentions->buildings, name))
    return TRUE;
  return *suffix == '_' && g_hash_table_contains (mentions->buildings, stem) &&
         (strlen (suffix) <= strlen ("_AD") || section->entries[ANIM_ANIMATION_IMAGE] != NULL ||
          section->entries[ANIM_ANIMATION_NEW_THEATER] != NULL);
}

AnimRole
anim_ini_guess_role (const AnimIniSection *section)
{
  const AnimIniLine *const *entries = section->entries;

  if (entries[ANIM_ANIMATION_ANIM_RATE] != NULL)
    return ANIM_ROLE_PROJECTILE;
  if (section->traits & ANIM_INI_OF_LOOP)
    return ANIM_ROLE_ANIMATION;
  if (section->traits & ANIM_INI_OF_OTHER)
    return ANIM_ROLE_OTHER;
  if (section->traits & ANIM_INI_OF_PROJECTILE)
    return ANIM_ROLE_PROJECTILE;
  if ((section->traits & ANIM_INI_OF_ANIMATION) ||
      (entries[ANIM_ANIMATION_IMAGE] != NULL && entries[ANIM_ANIMATION_THEATER] == NULL))
    return ANIM_ROLE_ANIMATION;
  return ANIM_ROLE_OTHER;
}

static AnimRole
find_role (const AnimIniSection *section, const Mentions *mentions, const AnimIniLists *lists)
{
  const char *name = section->name;
  AnimRole guess = anim_ini_guess_role (section);

  if (g_hash_table_contains (mentions->on_building, name) ||
      (lists != NULL && g_hash_table_contains (lists->turrets, name) &&
       anim_ini_lists_have (lists, name)))
    return ANIM_ROLE_BUILDING;
  if (anim_ini_lists_have (lists, name) || g_hash_table_contains (mentions->spawned, name) ||
      (lists == NULL && guess == ANIM_ROLE_ANIMATION))
    return is_building_art (mentions, section) ? ANIM_ROLE_BUILDING : ANIM_ROLE_ANIMATION;
  if (guess == ANIM_ROLE_PROJECTILE ||
      (lists != NULL && g_hash_table_contains (lists->projectiles, name)))
    return ANIM_ROLE_PROJECTILE;
  return ANIM_ROLE_OTHER;
}

AnimRole *
anim_ini_assign_roles (const AnimIni *ini, const AnimIniLists *lists)
{
  g_autoptr (GHashTable) spawned = new_name_set ();
  g_autoptr (GHashTable) on_building = new_name_set ();
  g_autoptr (GHashTable) buildings = new_name_set ();
  Mentions mentions = { spawned, on_building, buildings };
  AnimRole *roles = g_new (AnimRole, ini->sections->len);

  for (guint i = 0; i < ini->sections->len; i++)
    collect_mentions (&mentions, ini->sections->pdata[i]);
  for (guint i = 0; i < ini->sections->len; i++)
    roles[i] = find_role (ini->sections->pdata[i], &mentions, lists);
  return roles;
}

#include "ui/inspector/anim-inspector.h"

#include "document/marks/anim-marks-read.h"
#include "model/anim-commands.h"
#include "ui/inspector/anim-many-note.h"
#include "ui/widgets/anim-drawing.h"
#include "ui/widgets/anim-keys.h"
#include "ui/widgets/anim-note.h"

/* What is docked under a page leaves it this much. */
#define LEAST_PAGE_HEIGHT 180

typedef struct
{
  const AnimKind *kind;
  guint64 fields;
  GType type;
  const AnimRuleSet *rules;
  gboolean has_settings;
  GtkToggleButton *button;
  GtkWidget *page; /* NULL until it is first shown */
} Tab;

struct _AnimInspector
{
  AnimPanel parent_instance;

  GArray *tabs;
  GSignalGroup *selected; /* follows the selected item */

  GtkEditable *name;
  AnimNote *refusal;
  GtkBox *tab_bar;
  GtkStack *pages;
  AdwBin *dock;
};

G_DEFINE_FINAL_TYPE (AnimInspector, anim_inspector, ANIM_TYPE_PANEL)

static Tab *
get_tab (AnimInspector *self, guint index)
{
  return &g_array_index (self->tabs, Tab, index);
}

static gboolean
applies (AnimInspector *self, const Tab *tab)
{
  AnimSession *session = anim_panel_get_session (self);

  return anim_session_get_selected (session, tab->kind) != NULL &&
         tab->rules == anim_session_get_rules (session);
}

static void
show_tab (AnimInspector *self, Tab *tab)
{
  if (tab->page == NULL)
    {
      GtkWidget *panel = g_object_new (tab->type, "session", anim_panel_get_session (self),
                                       "valign", GTK_ALIGN_START, NULL);
      GtkWidget *viewport =
          g_object_new (GTK_TYPE_VIEWPORT, "child", panel, "scroll-to-focus", TRUE, NULL);

      gtk_widget_add_css_class (panel, "inspector");
      tab->page = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy",
                                GTK_POLICY_NEVER, "min-content-height", LEAST_PAGE_HEIGHT, NULL);
      anim_style_name_quietly (tab->page, gtk_button_get_label (GTK_BUTTON (tab->button)));
      gtk_stack_add_child (self->pages, tab->page);
    }

  /* Or the stack would put the keyboard in the new page's first field. */
  if (gtk_stack_get_visible_child (self->pages) != tab->page &&
      gtk_widget_get_focus_child (GTK_WIDGET (self->pages)) != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.leave-field", NULL);
  gtk_stack_set_visible_child (self->pages, tab->page);
}

static void
show_tabs (AnimInspector *self)
{
  const AnimRecord *record = anim_session_get_selected (anim_panel_get_session (self), NULL);
  int count = 0;

  for (guint i = 0; record != NULL && i < self->tabs->len; i++)
    {
      Tab *tab = get_tab (self, i);

      gtk_widget_set_visible (GTK_WIDGET (tab->button), applies (self, tab));
      count += applies (self, tab);
      if (applies (self, tab) && gtk_toggle_button_get_active (tab->button))
        show_tab (self, tab);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->tab_bar), count > 1);
  gtk_widget_set_visible (GTK_WIDGET (self->pages), record == NULL || count > 0);
}

static void
show_name (AnimInspector *self)
{
  g_autoptr (AnimItem) item = g_signal_group_dup_target (self->selected);

  if (item != NULL)
    gtk_editable_set_text (
        self->name,
        anim_record_get_short_name (anim_item_get_record (item),
                                    anim_session_get_snapshot (anim_panel_get_session (self))));
}

static void
name_changed (AnimInspector *self)
{
  show_name (self);
  anim_note_show_error (self->refusal, NULL);
}

static void
add_tab (AnimInspector *self, Tab tab, const char *title)
{
  GtkToggleButton *group = NULL;

  for (guint i = 0; group == NULL && i < self->tabs->len; i++)
    group = get_tab (self, i)->kind == tab.kind && get_tab (self, i)->rules == tab.rules
                ? get_tab (self, i)->button
                : NULL;

  tab.button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", title, "group", group, "active", group == NULL,
                    "has-frame", FALSE, "hexpand", TRUE, "focus-on-click", FALSE, NULL);
  g_array_append_val (self->tabs, tab);
  gtk_box_append (self->tab_bar, GTK_WIDGET (tab.button));
  anim_panel_connect (self, tab.button, "toggled", G_CALLBACK (show_tabs));
}

void
anim_inspector_add_tab (
    AnimInspector *self, const AnimKind *kind, const char *title, GType type, guint64 fields)
{
  add_tab (self, (Tab){ kind, fields, type, &anim_standard_rules }, title);
}

void
anim_inspector_add_rules_tab (
    AnimInspector *self, const AnimRuleSet *rules, const char *title, GType type, guint64 fields)
{
  add_tab (self, (Tab){ &anim_animation_kind, fields, type, rules, TRUE }, title);
}

AdwBin *
anim_inspector_get_dock (AnimInspector *self)
{
  return self->dock;
}

static void
show_self (GtkWidget *self)
{
  gtk_widget_set_visible (self, TRUE);
}

/* Returns whether the entry and the record now agree. */
static gboolean
commit_name (AnimInspector *self)
{
  AnimSession *session = anim_panel_get_session (self);
  g_autoptr (AnimItem) item = g_signal_group_dup_target (self->selected);
  const AnimRecord *record =
      item != NULL && anim_item_is_live (item) ? anim_item_get_record (item) : NULL;
  g_autofree char *name = g_strdup (gtk_editable_get_text (self->name));
  g_autoptr (GError) error = NULL;

  if (record != NULL)
    anim_commands_rename (session, record->id, name, &error);

  anim_note_show_error (self->refusal, error);
  return error == NULL;
}

/* Leaving the entry gives the bare keys back. */
static void
name_activated (AnimInspector *self)
{
  if (commit_name (self))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.leave-field", NULL);
}

static void
name_left (AnimInspector *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self->name)))
    return;

  if (!commit_name (self))
    show_name (self);
  if (!anim_keys_stay_in (self->name))
    gtk_editable_select_region (self->name, 0, 0);
}

static void
cancel_renaming (AnimInspector *self)
{
  show_name (self);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.leave-field", NULL);
}

const AnimShortcut anim_inspector_name_keys[] = {
  { "Escape", .run = G_CALLBACK (cancel_renaming) },
  { 0 },
};

static void
reveal (AnimInspector *self, const AnimField *field)
{
  const AnimRecord *record = anim_session_get_selected (anim_panel_get_session (self), NULL);
  const AnimKind *kind = record != NULL ? record->kind : NULL;
  const Tab *found = NULL;
  guint64 bit = 0;
  gboolean is_new;

  /* A click on the stage must not move it by bringing the pane back. */
  if ((field != anim_marks_get_field (ANIM_MARK_BOX) &&
       field != anim_marks_get_field (ANIM_MARK_POINT) &&
       field != anim_marks_get_field (ANIM_MARK_PIVOT)) ||
      !ANIM_IS_DRAWING (gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)))))
    gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  if (field == NULL)
    {
      gtk_widget_grab_focus (GTK_WIDGET (self->name));
      return;
    }

  for (int i = 0; kind != NULL && i < kind->n_fields; i++)
    bit |= (guint64) (field == &kind->fields[i]) << i;
  for (guint i = 0; i < self->tabs->len; i++)
    {
      const Tab *tab = get_tab (self, i);

      if (applies (self, tab) &&
          (found == NULL || (tab->fields & bit) != 0 || (bit == 0 && tab->has_settings)))
        found = tab;
    }
  if (found == NULL)
    return;

  /* The rows of a page that is made only now have missed the signal. */
  is_new = found->page == NULL;
  gtk_toggle_button_set_active (found->button, TRUE);
  if (is_new && found->page != NULL)
    g_signal_emit_by_name (anim_panel_get_session (self), "reveal", field);
}

/* An open list would choose for another record, and its button may have moved off the screen. */
static void
close_popover (AnimInspector *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;
  GtkWidget *popover = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) : NULL;

  if (popover != NULL && gtk_widget_is_ancestor (popover, GTK_WIDGET (self)))
    gtk_popover_popdown (GTK_POPOVER (popover));
}

static void
anim_inspector_setup (AnimPanel *panel, AnimSession *session)
{
  GSignalGroup *selected = ANIM_INSPECTOR (panel)->selected = g_signal_group_new (ANIM_TYPE_ITEM);
  GtkWidget *refusal = GTK_WIDGET (ANIM_INSPECTOR (panel)->refusal);

  gtk_box_insert_child_after (GTK_BOX (gtk_widget_get_parent (refusal)),
                              g_object_new (ANIM_TYPE_MANY_NOTE, "session", session, NULL),
                              refusal);
  g_signal_group_connect_object (selected, "notify::name", G_CALLBACK (name_changed), panel,
                                 G_CONNECT_SWAPPED);
  g_signal_group_connect_object (selected, "changed", G_CALLBACK (show_tabs), panel,
                                 G_CONNECT_SWAPPED);
  anim_panel_connect (panel, selected, "bind", G_CALLBACK (name_changed));
  anim_panel_connect (panel, selected, "bind", G_CALLBACK (show_tabs));
  anim_panel_connect (panel, selected, "bind", G_CALLBACK (close_popover));
  anim_panel_connect (panel, session, "reveal", G_CALLBACK (reveal));
  g_object_bind_property (session, "selected-item", selected, "target", G_BINDING_SYNC_CREATE);
}

static void
anim_inspector_finalize (GObject *object)
{
  g_array_unref (ANIM_INSPECTOR (object)->tabs);
  g_object_unref (ANIM_INSPECTOR (object)->selected);

  G_OBJECT_CLASS (anim_inspector_parent_class)->finalize (object);
}

static void
anim_inspector_class_init (AnimInspectorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = anim_inspector_finalize;
  ANIM_PANEL_CLASS (klass)->setup = anim_inspector_setup;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/com/example/AnimEditor/inspector/anim-inspector.ui");
  gtk_widget_class_bind_template_child (widget_class, AnimInspector, name);
  gtk_widget_class_bind_template_child (widget_class, AnimInspector, refusal);
  gtk_widget_class_bind_template_child (widget_class, AnimInspector, tab_bar);
  gtk_widget_class_bind_template_child (widget_class, AnimInspector, pages);
  gtk_widget_class_bind_template_child (widget_class, AnimInspector, dock);
  gtk_widget_class_bind_template_callback (widget_class, show_self);
  gtk_widget_class_bind_template_callback (widget_class, name_activated);
  gtk_widget_class_bind_template_callback (widget_class, name_left);
}

static void
anim_inspector_init (AnimInspector *self)
{
  self->tabs = g_array_new (FALSE, FALSE, sizeof (Tab));
  gtk_widget_init_template (GTK_WIDGET (self));
  anim_keys_add (self->name, anim_inspector_name_keys, self, NULL);
}

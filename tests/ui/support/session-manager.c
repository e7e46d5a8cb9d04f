#include "ui/support/session-manager.h"

#include <gtk/gtk.h>

#define MANAGER "org.gnome.SessionManager"
#define MANAGER_PATH "/org/gnome/SessionManager"
#define CLIENT_PATH MANAGER_PATH "/Client1"
#define PORTAL "org.freedesktop.portal"
#define PORTAL_PATH "/org/freedesktop/portal/desktop"
#define REQUEST_PATH PORTAL_PATH "/request/1"
#define PORTAL_QUERY_END 2

static const char interfaces_xml[] =
    "<node><interface name='" MANAGER "'>"
    "<method name='RegisterClient'><arg type='s'/><arg type='s'/><arg type='o' direction='out'/>"
    "</method>"
    "<method name='Inhibit'><arg type='s'/><arg type='u'/><arg type='s'/><arg type='u'/>"
    "<arg type='u' direction='out'/></method>"
    "<method name='Uninhibit'><arg type='u'/></method>"
    "</interface><interface name='" PORTAL ".Inhibit'>"
    "<method name='Inhibit'><arg type='s'/><arg type='u'/><arg type='a{sv}'/>"
    "<arg type='o' direction='out'/></method>"
    "<method name='CreateMonitor'><arg type='s'/><arg type='a{sv}'/><arg type='o' direction='out'/>"
    "</method>"
    "<method name='QueryEndResponse'><arg type='o'/></method>"
    "<property name='version' type='u' access='read'/>"
    "</interface><interface name='" PORTAL ".Request'><method name='Close'/></interface></node>";

static GDBusConnection *bus;
static gboolean through_portal;
static guint inhibited;

static void
answer (GDBusConnection *connection,
        const char *sender,
        const char *path,
        const char *interface,
        const char *method,
        GVariant *arguments,
        GDBusMethodInvocation *call,
        gpointer data)
{
  GVariant *reply = NULL;

  if (g_str_equal (method, "Inhibit"))
    {
      g_variant_get_child (arguments, through_portal ? 1 : 3, "u", &inhibited);
      reply = through_portal ? g_variant_new ("(o)", REQUEST_PATH) : g_variant_new ("(u)", 1);
    }
  else if (g_str_equal (method, "RegisterClient") || g_str_equal (method, "CreateMonitor"))
    reply = g_variant_new ("(o)", CLIENT_PATH);
  else if (!g_str_equal (method, "QueryEndResponse"))
    inhibited = 0;
  g_dbus_method_invocation_return_value (call, reply);
}

static GVariant *
get_version (GDBusConnection *connection,
             const char *sender,
             const char *path,
             const char *interface,
             const char *property,
             GError **error,
             gpointer data)
{
  return g_variant_new_uint32 (3);
}

void
session_manager_start (void)
{
  static const GDBusInterfaceVTable vtable = { answer, get_version };
  static const char *const paths[] = { MANAGER_PATH, PORTAL_PATH, REQUEST_PATH };
  g_autoptr (GDBusNodeInfo) node = g_dbus_node_info_new_for_xml (interfaces_xml, NULL);

  through_portal = gtk_check_version (4, 20, 0) == NULL;
  if (through_portal)
    g_setenv ("GDK_DEBUG", "portals", TRUE);

  bus = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (paths); i++)
    g_dbus_connection_register_object (bus, paths[i], node->interfaces[i], &vtable, NULL, NULL,
                                       NULL);
  g_variant_unref (g_dbus_connection_call_sync (
      bus, "org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus", "RequestName",
      g_variant_new ("(su)", through_portal ? PORTAL ".Desktop" : MANAGER, 0), NULL,
      G_DBUS_CALL_FLAGS_NONE, -1, NULL, NULL));
}

gboolean
session_manager_inhibits_logout (void)
{
  return inhibited == GTK_APPLICATION_INHIBIT_LOGOUT;
}

void
session_manager_query_end (void)
{
  if (through_portal)
    g_dbus_connection_emit_signal (
        bus, NULL, PORTAL_PATH, PORTAL ".Inhibit", "StateChanged",
        g_variant_new_parsed ("(%o, {'screensaver-active': <false>, 'session-state': <%u>})",
                              CLIENT_PATH, PORTAL_QUERY_END),
        NULL);
  else
    g_dbus_connection_emit_signal (bus, NULL, CLIENT_PATH, MANAGER ".ClientPrivate",
                                   "QueryEndSession", g_variant_new ("(u)", 0), NULL);
}

<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE topology SYSTEM "hwloc2.dtd">
<topology version="2.0">
  <object type="Machine" os_index="0" cpuset="0xffffffff" complete_cpuset="0xffffffff" allowed_cpuset="0xffffffff" nodeset="0x0000000f" complete_nodeset="0x0000000f" allowed_nodeset="0x0000000f" gp_index="1">
    <info name="Backend" value="Synthetic"/>
    <info name="SyntheticDescription" value="package:1 group:2 [numa] [numa] l2:2(size=1MiB) l1d:2 core:1 pu:4"/>
    <info name="hwlocVersion" value="2.9.0"/>
    <info name="ProcessName" value="lstopo-no-graphics"/>
    <object type="Package" os_index="0" cpuset="0xffffffff" complete_cpuset="0xffffffff" nodeset="0x0000000f" complete_nodeset="0x0000000f" gp_index="60">
      <object type="Group" cpuset="0x0000ffff" complete_cpuset="0x0000ffff" nodeset="0x00000003" complete_nodeset="0x00000003" gp_index="28" kind="10" subkind="0">
        <object type="NUMANode" os_index="0" cpuset="0x0000ffff" complete_cpuset="0x0000ffff" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="29">
          <page_type size="4096" count="0"/>
        </object>
        <object type="NUMANode" os_index="1" cpuset="0x0000ffff" complete_cpuset="0x0000ffff" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="30">
          <page_type size="4096" count="0"/>
        </object>
        <object type="L2Cache" cpuset="0x000000ff" complete_cpuset="0x000000ff" nodeset="0x00000003" complete_nodeset="0x00000003" gp_index="14" cache_size="1048576" depth="2" cache_linesize="64" cache_associativity="0" cache_type="0">
          <object type="L1Cache" cpuset="0x0000000f" complete_cpuset="0x0000000f" nodeset="0x00000003" complete_nodeset="0x00000003" gp_index="7" cache_size="32768" depth="1" cache_linesize="64" cache_associativity="0" cache_type="1">
            <object type="Core" os_index="0" cpuset="0x0000000f" complete_cpuset="0x0000000f" nodeset="0x00000003" complete_nodeset="0x00000003" gp_index="6">
              <object type="PU" os_index="0" cpuset="0x00000001" complete_cpuset="0x00000001" nodeset="0x00000003" complete_nodeset="0x00000003" gp_index="2"/>
              <object type="PU" os_index="1" cpuset="0x00000002" complete_cpuset="0x00000002" nodeset="0x00000003" complete_nodeset="0x00000003" gp_index="3"/>
              <object type="PU" os_index="2" cpuset="0x00000004" complete_cpuset="0x00000004" nodeset="0x00000003" complete_nodeset="0x00000003" gp_index="4"/>
              <object type="PU" os_index="3" cpuset="0x00000008" complete_cpuset="0x00000008" nodeset="0x00000003" complete_nodeset="0x00000003" gp_index="5"/>
            </object>
          </object>
          <object type="L1Cache" cpuset="0x000000f0" complete_cpuset="0x000000f0" nodeset="0x00000003" complete_nodeset="0x00000003" gp_index="13" cache_size="32768" depth="1" cache_linesize="64" cache_associativity="0" cache_type="1">
            <object type="Core" os_index="1" cpuset="0x000000f0" complete_cpuset="0x000000f0" nodeset="0x00000003" complete_nodeset="0x00000003" gp_index="12">
              <object type="PU" os_index="4" cpuset="0x00000010" complete_cpuset="0x00000010" nodeset="0x00000003" complete_nodeset="0x00000003" gp_index="8"/>
              <object type="PU" os_index="5" cpuset="0x00000020" complete_cpuset="0x00000020" nodeset="0x00000003" complete_nodeset="0x00000003" gp_index="9"/>
              <object type="PU" os_index="6" cpuset="0x00000040" complete_cpuset="0x00000040" nodeset="0x00000003" complete_nodeset="0x00000003" gp_index="10"/>
              <object type="PU" os_index="7" cpuset="0x00000080" complete_cpuset="0x00000080" nodeset="0x00000003" complete_nodeset="0x00000003" gp_index="11"/>
            </object>
          </object>
        </object>
        <object type="L2Cache" cpuset="0x0000ff00" complete_cpuset="0x0000ff00" nodeset="0x00000003" complete_nodeset="0x00000003" gp_index="27" cache_size="1048576" depth="2" cache_linesize="64" cache_associativity="0" cache_type="0">
          <object type="L1Cache" cpuset="0x00000f00" complete_cpuset="0x00000f00" nodeset="0x00000003" complete_nodeset="0x00000003" gp_index="20" cache_size="32768" depth="1" cache_linesize="64" cache_associativity="0" cache_type="1">
            <object type="Core" os_index="2" cpuset="0x00000f00" complete_cpuset="0x00000f00" nodeset="0x00000003" complete_nodeset="0x00000003" gp_index="19">
              <object type="PU" os_index="8" cpuset="0x00000100" complete_cpuset="0x00000100" nodeset="0x00000003" complete_nodeset="0x00000003" gp_index="15"/>
              <object type="PU" os_index="9" cpuset="0x00000200" complete_cpuset="0x00000200" nodeset="0x00000003" complete_nodeset="0x00000003" gp_index="16"/>
              <object type="PU" os_index="10" cpuset="0x00000400" complete_cpuset="0x00000400" nodeset="0x00000003" complete_nodeset="0x00000003" gp_index="17"/>
              <object type="PU" os_index="11" cpuset="0x00000800" complete_cpuset="0x00000800" nodeset="0x00000003" complete_nodeset="0x00000003" gp_index="18"/>
            </object>
          </object>
          <object type="L1Cache" cpuset="0x0000f000" complete_cpuset="0x0000f000" nodeset="0x00000003" complete_nodeset="0x00000003" gp_index="26" cache_size="32768" depth="1" cache_linesize="64" cache_associativity="0" cache_type="1">
            <object type="Core" os_index="3" cpuset="0x0000f000" complete_cpuset="0x0000f000" nodeset="0x00000003" complete_nodeset="0x00000003" gp_index="25">
              <object type="PU" os_index="12" cpuset="0x00001000" complete_cpuset="0x00001000" nodeset="0x00000003" complete_nodeset="0x00000003" gp_index="21"/>
              <object type="PU" os_index="13" cpuset="0x00002000" complete_cpuset="0x00002000" nodeset="0x00000003" complete_nodeset="0x00000003" gp_index="22"/>
              <object type="PU" os_index="14" cpuset="0x00004000" complete_cpuset="0x00004000" nodeset="0x00000003" complete_nodeset="0x00000003" gp_index="23"/>
              <object type="PU" os_index="15" cpuset="0x00008000" complete_cpuset="0x00008000" nodeset="0x00000003" complete_nodeset="0x00000003" gp_index="24"/>
            </object>
          </object>
        </object>
      </object>
      <object type="Group" cpuset="0xffff0000" complete_cpuset="0xffff0000" nodeset="0x0000000c" complete_nodeset="0x0000000c" gp_index="57" kind="10" subkind="0">
        <object type="NUMANode" os_index="2" cpuset="0xffff0000" complete_cpuset="0xffff0000" nodeset="0x00000004" complete_nodeset="0x00000004" gp_index="58">
          <page_type size="4096" count="0"/>
        </object>
        <object type="NUMANode" os_index="3" cpuset="0xffff0000" complete_cpuset="0xffff0000" nodeset="0x00000008" complete_nodeset="0x00000008" gp_index="59">
          <page_type size="4096" count="0"/>
        </object>
        <object type="L2Cache" cpuset="0x00ff0000" complete_cpuset="0x00ff0000" nodeset="0x0000000c" complete_nodeset="0x0000000c" gp_index="43" cache_size="1048576" depth="2" cache_linesize="64" cache_associativity="0" cache_type="0">
          <object type="L1Cache" cpuset="0x000f0000" complete_cpuset="0x000f0000" nodeset="0x0000000c" complete_nodeset="0x0000000c" gp_index="36" cache_size="32768" depth="1" cache_linesize="64" cache_associativity="0" cache_type="1">
            <object type="Core" os_index="4" cpuset="0x000f0000" complete_cpuset="0x000f0000" nodeset="0x0000000c" complete_nodeset="0x0000000c" gp_index="35">
              <object type="PU" os_index="16" cpuset="0x00010000" complete_cpuset="0x00010000" nodeset="0x0000000c" complete_nodeset="0x0000000c" gp_index="31"/>
              <object type="PU" os_index="17" cpuset="0x00020000" complete_cpuset="0x00020000" nodeset="0x0000000c" complete_nodeset="0x0000000c" gp_index="32"/>
              <object type="PU" os_index="18" cpuset="0x00040000" complete_cpuset="0x00040000" nodeset="0x0000000c" complete_nodeset="0x0000000c" gp_index="33"/>
              <object type="PU" os_index="19" cpuset="0x00080000" complete_cpuset="0x00080000" nodeset="0x0000000c" complete_nodeset="0x0000000c" gp_index="34"/>
            </object>
          </object>
          <object type="L1Cache" cpuset="0x00f00000" complete_cpuset="0x00f00000" nodeset="0x0000000c" complete_nodeset="0x0000000c" gp_index="42" cache_size="32768" depth="1" cache_linesize="64" cache_associativity="0" cache_type="1">
            <object type="Core" os_index="5" cpuset="0x00f00000" complete_cpuset="0x00f00000" nodeset="0x0000000c" complete_nodeset="0x0000000c" gp_index="41">
              <object type="PU" os_index="20" cpuset="0x00100000" complete_cpuset="0x00100000" nodeset="0x0000000c" complete_nodeset="0x0000000c" gp_index="37"/>
              <object type="PU" os_index="21" cpuset="0x00200000" complete_cpuset="0x00200000" nodeset="0x0000000c" complete_nodeset="0x0000000c" gp_index="38"/>
              <object type="PU" os_index="22" cpuset="0x00400000" complete_cpuset="0x00400000" nodeset="0x0000000c" complete_nodeset="0x0000000c" gp_index="39"/>
              <object type="PU" os_index="23" cpuset="0x00800000" complete_cpuset="0x00800000" nodeset="0x0000000c" complete_nodeset="0x0000000c" gp_index="40"/>
            </object>
          </object>
        </object>
        <object type="L2Cache" cpuset="0xff000000" complete_cpuset="0xff000000" nodeset="0x0000000c" complete_nodeset="0x0000000c" gp_index="56" cache_size="1048576" depth="2" cache_linesize="64" cache_associativity="0" cache_type="0">
          <object type="L1Cache" cpuset="0x0f000000" complete_cpuset="0x0f000000" nodeset="0x0000000c" complete_nodeset="0x0000000c" gp_index="49" cache_size="32768" depth="1" cache_linesize="64" cache_associativity="0" cache_type="1">
            <object type="Core" os_index="6" cpuset="0x0f000000" complete_cpuset="0x0f000000" nodeset="0x0000000c" complete_nodeset="0x0000000c" gp_index="48">
              <object type="PU" os_index="24" cpuset="0x01000000" complete_cpuset="0x01000000" nodeset="0x0000000c" complete_nodeset="0x0000000c" gp_index="44"/>
              <object type="PU" os_index="25" cpuset="0x02000000" complete_cpuset="0x02000000" nodeset="0x0000000c" complete_nodeset="0x0000000c" gp_index="45"/>
              <object type="PU" os_index="26" cpuset="0x04000000" complete_cpuset="0x04000000" nodeset="0x0000000c" complete_nodeset="0x0000000c" gp_index="46"/>
              <object type="PU" os_index="27" cpuset="0x08000000" complete_cpuset="0x08000000" nodeset="0x0000000c" complete_nodeset="0x0000000c" gp_index="47"/>
            </object>
          </object>
          <object type="L1Cache" cpuset="0xf0000000" complete_cpuset="0xf0000000" nodeset="0x0000000c" complete_nodeset="0x0000000c" gp_index="55" cache_size="32768" depth="1" cache_linesize="64" cache_associativity="0" cache_type="1">
            <object type="Core" os_index="7" cpuset="0xf0000000" complete_cpuset="0xf0000000" nodeset="0x0000000c" complete_nodeset="0x0000000c" gp_index="54">
              <object type="PU" os_index="28" cpuset="0x10000000" complete_cpuset="0x10000000" nodeset="0x0000000c" complete_nodeset="0x0000000c" gp_index="50"/>
              <object type="PU" os_index="29" cpuset="0x20000000" complete_cpuset="0x20000000" nodeset="0x0000000c" complete_nodeset="0x0000000c" gp_index="51"/>
              <object type="PU" os_index="30" cpuset="0x40000000" complete_cpuset="0x40000000" nodeset="0x0000000c" complete_nodeset="0x0000000c" gp_index="52"/>
              <object type="PU" os_index="31" cpuset="0x80000000" complete_cpuset="0x80000000" nodeset="0x0000000c" complete_nodeset="0x0000000c" gp_index="53"/>
            </object>
          </object>
        </object>
      </object>
    </object>
  </object>
  <support name="discovery.pu"/>
  <support name="discovery.numa"/>
  <support name="discovery.numa_memory"/>
  <support name="custom.exported_support"/>
</topology>
